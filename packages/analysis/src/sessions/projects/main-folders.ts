/** From a worktree, a subfolder or a link to the main folder of its checkout. */
import { groupBy } from '../../lists.ts'
import { isInside } from '../../text/shell/index.ts'
import { plainPath, projectKey } from './folder-key.ts'
import { readWorktreePath } from './worktree-paths.ts'

export const lastPartOf = (key: string): string => key.slice(key.lastIndexOf('/') + 1).toLowerCase()

/** `links` lead from a folder to the one that it is part of, and a main folder's to itself. The last for a folder counts. */
export function findMainFolders(folders: string[], links: [string, string][]): Map<string, string> {
  const targets = new Map(links.map(([from, to]) => [projectKey(from), plainPath(to)]))
  const stepFrom = (folder: string): string => {
    const key = projectKey(folder)
    const known = targets.get(key) ?? readWorktreePath(folder)?.folder
    if (known !== undefined) return known
    for (let end = key.lastIndexOf('/'); end > 0; end = key.lastIndexOf('/', end - 1)) {
      const outer = key.slice(0, end)
      const target = targets.get(outer)
      // Inside a worktree. Inside a main folder there may be another repository.
      if (target !== undefined && !isInside(outer, projectKey(target))) return target
    }
    return folder
  }
  const follow = (start: string): string => {
    const passed = new Set<string>()
    let folder = plainPath(start)
    for (; !passed.has(folder); folder = stepFrom(folder)) passed.add(folder)
    // Links can form a ring, which must end at one folder from wherever it is entered.
    return [...passed].slice([...passed].indexOf(folder)).sort()[0] ?? folder
  }
  const mains = new Map(folders.map((folder) => [folder, follow(folder)]))
  const storeOf = (folder: string, main: string): ReturnType<typeof readWorktreePath> =>
    [readWorktreePath(main), readWorktreePath(plainPath(folder))].find(
      (owner) => owner?.stored && projectKey(owner.folder) === projectKey(main),
    ) ?? null

  // A tool's store leads on to the user's checkout of that name, if there is just one.
  const checkouts = [...mains].flatMap(([folder, main]) => (storeOf(folder, main) ? [] : [main]))
  const byName = groupBy([...new Set(checkouts)], (main) => lastPartOf(projectKey(main)))
  for (const [folder, main] of mains) {
    const stored = storeOf(folder, main)?.stored
    if (!stored) continue
    const named = (byName.get(stored.name.toLowerCase()) ?? []).filter((other) =>
      isInside(projectKey(other), projectKey(stored.home)),
    )
    if (named[0] && new Set(named.map(projectKey)).size === 1) mains.set(folder, named[0])
  }
  return mains
}
