/** What may be said of a working folder, and which folders must not be spoken of at all. */
import { isAbsolute } from 'node:path'
import { foldersOf, groupProjects, type Project, projectKey } from '@tidemark/analysis/sessions'
import { folderProjectFinder } from '@tidemark/analysis/work'
import { realPathOf } from '@tidemark/config/checkout'
import type { Store } from '@tidemark/store/database'
import { queryFolderClues } from '@tidemark/store/sightings'
import { hashKey, nameRemote } from '@tidemark/transcripts'
import { type Body, RepositoryName } from './body.ts'
import type { SyncSettings } from './settings.ts'
import { saltKey } from './state.ts'

export type Repository = Body['folders'][number] & { project: Project | undefined }

export type Repositories = {
  /** `home` is the folder in which the session began. */
  find(home: string | null, cwd: string | null): Repository
  isExcluded(home: string | null, cwd: string): boolean
  /** By a key of each folder, a hash of what may be said of it, or null if nothing. */
  stampFolders(): Record<string, number | null>
}

/** An entry of `sync.exclude` covers a folder that it names or lies inside, in any letter case. Too much is the safe side. */
function holds(entry: string, folder: string): boolean {
  const asParts = (path: string): string =>
    `/${projectKey(path).toLowerCase().replaceAll('\\', '/')}/`.replace(/\/+/g, '/')
  return asParts(folder).includes(asParts(entry))
}

/** Agents record a folder's real path, and a remote is kept without its scheme and ending. */
const spell = (entry: string): string[] => [
  entry,
  isAbsolute(entry) ? realPathOf(entry) : (nameRemote(entry) ?? entry.replace(/\.git\/?$/i, '')),
]

const fits = (entry: string, project: Project): boolean =>
  [project.id, ...project.remotes, ...foldersOf(project)].some((name) => holds(entry, name))

/** The entries that fit no session so far, as a misspelt one does not. */
export function listUnmatched(store: Store, { exclude, projectNames }: SyncSettings): string[] {
  const projects = exclude.length > 0 ? groupProjects(queryFolderClues(store), projectNames) : []
  return exclude.filter(
    (entry) => !spell(entry).some((spelt) => projects.some((project) => fits(spelt, project))),
  )
}

/** `salt` keeps a folder's key from confirming a guess at its path. */
export function loadRepositories(
  store: Store,
  { exclude, projectNames }: SyncSettings,
  salt: string,
): Repositories {
  const clues = queryFolderClues(store)
  const projects = groupProjects(clues, {})
  const projectOf = folderProjectFinder(projects)
  const checkouts = new Set(
    clues.flatMap(({ folderLinks }) =>
      Object.entries(folderLinks ?? {}).flatMap(([from, to]) => (from === to ? to : [])),
    ),
  )

  const entries = exclude.flatMap(spell)
  const excluded = [...projects, ...groupProjects(clues, projectNames)].filter((project) =>
    entries.some((entry) => fits(entry, project)),
  )
  const excludedKeys = new Set(excluded.flatMap(({ folders }) => folders.map(({ key }) => key)))

  const find: Repositories['find'] = (home, cwd) => {
    const project = projectOf(home === null ? null : projectKey(home), cwd)
    const id = project?.id ?? ''
    const isRemote = Boolean(project?.remotes.length)
    // The last part of any other folder is a piece of a path, and no repository's name.
    const name = isRemote ? id : checkouts.has(id) ? id.split(/[\\/]/).at(-1) : null
    return { project, isRemote, name: RepositoryName.parse(name), key: saltKey(salt, id) }
  }
  const isExcluded: Repositories['isExcluded'] = (home, cwd) =>
    entries.some((entry) => holds(entry, cwd)) ||
    (find(home, cwd).project?.folders.some(({ key }) => excludedKeys.has(key)) ?? false)
  const stampFolder = (folder: string): [string, number | null] => {
    const { key, name } = find(folder, folder)
    return [saltKey(salt, folder), isExcluded(folder, folder) ? null : hashKey(`${key} ${name}`)]
  }
  return {
    find,
    isExcluded,
    stampFolders: () => Object.fromEntries(clues.map(({ folder }) => stampFolder(folder))),
  }
}
