/** Which working folders are one project. A folder is never split between two. */
import { compareText, groupBy } from '../../lists.ts'
import { isInside } from '../../text/shell/index.ts'
import { plainPath, projectKey } from './folder-key.ts'
import { labelProjects } from './labels.ts'
import { findMainFolders, lastPartOf } from './main-folders.ts'

/** What some sessions in one folder say about it. */
export type FolderClues = {
  folder: string
  remote: string | null
  folderLinks: Record<string, string> | null
  sessionCount: number
  latestAtMs: number | null
}

/** The config's `projects`: the folders and remotes to merge, by the name to give them. */
export type ProjectNames = Record<string, string[]>

export type Project = {
  /** Its name in the config, else its remote, else its main folder. */
  id: string
  label: string
  folders: { folder: string; key: string; mainFolder: string }[]
  /** In lower case. */
  remotes: string[]
  sessionCount: number
}

type Placed = FolderClues & { key: string; mainFolder: string; mainKey: string }

/** A repository keeps its name when it is forked or moved. Remotes of several names mean that a folder was reused. */
function agreedRemotes(clues: Placed[]): string[] {
  const remotes = clues.flatMap(({ remote }) => remote ?? [])
  return new Set(remotes.map(lastPartOf)).size === 1 ? remotes : []
}

/** Gives each clue its project's remote. Remotes that one checkout has had are one, named by the latest. */
function findRemotes(clues: Placed[]): (clue: Placed) => string | undefined {
  const agreedBy = (field: 'key' | 'mainKey'): Map<string, string[]> =>
    new Map([...groupBy(clues, (clue) => clue[field])].map(([key, group]) => [key, agreedRemotes(group)]))
  const [ofFolder, ofCheckout] = [agreedBy('key'), agreedBy('mainKey')]
  const parents = new Map<string, string>()
  const rootOf = (remote: string): string => {
    let root = remote.toLowerCase()
    for (let next = parents.get(root); next !== undefined; next = parents.get(root)) root = next
    return root
  }
  for (const remotes of [...ofFolder.values(), ...ofCheckout.values()]) {
    const [first = '', ...others] = new Set(remotes.map(rootOf))
    for (const other of others) parents.set(other, first)
  }
  const latest = new Map(clues.flatMap(({ remote }) => (remote ? [[rootOf(remote), remote] as const] : [])))
  return ({ key, mainKey }) => {
    const remote = ofFolder.get(key)?.[0] ?? ofCheckout.get(mainKey)?.[0] ?? ofFolder.get(mainKey)?.[0]
    return remote && latest.get(rootOf(remote))
  }
}

/** The longest entry that fits decides. */
function nameFinder(names: ProjectNames): (clues: Placed[]) => string | undefined {
  const entries = Object.entries(names)
    .flatMap(([name, places]) => places.map((place) => ({ name, place: projectKey(place) })))
    .sort((a, b) => b.place.length - a.place.length)
  return (clues) =>
    entries.find(({ place }) =>
      clues.some(
        ({ key, mainKey, remote }) =>
          isInside(key, place) || isInside(mainKey, place) || remote?.toLowerCase() === place.toLowerCase(),
      ),
    )?.name
}

/** The busiest first. The order of the clues does not matter. */
export function groupProjects(unordered: FolderClues[], names: ProjectNames): Project[] {
  const ordered = unordered.toSorted(
    (a, b) => (a.latestAtMs ?? 0) - (b.latestAtMs ?? 0) || compareText(JSON.stringify(a), JSON.stringify(b)),
  )
  const mains = findMainFolders(
    ordered.map(({ folder }) => folder),
    ordered.flatMap(({ folderLinks }) => Object.entries(folderLinks ?? {})),
  )
  const clues = ordered.map((clue): Placed => {
    const mainFolder = mains.get(clue.folder) ?? plainPath(clue.folder)
    return { ...clue, key: projectKey(clue.folder), mainFolder, mainKey: projectKey(mainFolder) }
  })
  const [remoteOf, nameOf] = [findRemotes(clues), nameFinder(names)]
  const found = [...groupBy(clues, (clue) => remoteOf(clue) ?? clue.mainKey).values()].map((own) => {
    const [mainFolder = ''] = own.map((clue) => clue.mainFolder).sort()
    return { id: nameOf(own) ?? (own[0] && remoteOf(own[0])) ?? mainFolder, own }
  })
  const merged = [...groupBy(found, ({ id }) => id)]
  const labels = labelProjects(merged.map(([id]) => id))
  return merged
    .map(([id, parts], index): Project => {
      const own = parts.flatMap((part) => part.own)
      const spellings = new Map(
        own.map(({ folder, key, mainFolder }) => [folder, { folder, key, mainFolder }]),
      )
      return {
        id,
        label: labels[index] ?? id,
        folders: [...spellings.values()].sort((a, b) => compareText(a.folder, b.folder)),
        remotes: [
          ...new Set(own.flatMap((clue) => (clue.remote && remoteOf(clue) ? clue.remote.toLowerCase() : []))),
        ].sort(),
        sessionCount: own.reduce((sum, { sessionCount }) => sum + sessionCount, 0),
      }
    })
    .sort((a, b) => b.sessionCount - a.sessionCount || compareText(a.id, b.id))
}
