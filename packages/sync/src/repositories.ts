/** What may be said of a working folder, and which folders must not be spoken of at all. */
import { foldersOf, groupProjects, type Project, projectKey } from '@tidemark/analysis/sessions'
import { projectFinder } from '@tidemark/analysis/work'
import type { Store } from '@tidemark/store/database'
import { queryFolderClues } from '@tidemark/store/sightings'
import { nameRemote } from '@tidemark/transcripts'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { type Body, RepositoryName } from './body.ts'
import type { SyncSettings } from './settings.ts'

export type Repository = Body['folders'][number] & { project: Project | undefined }

export type Repositories = {
  /** `home` is the folder in which the session began. */
  find(home: string | null, cwd: string | null): Repository
  isExcluded(home: string | null, cwd: string): boolean
}

/** An entry of `sync.exclude` covers a folder that it names or lies inside, in any letter case. Too much is the safe side. */
function holds(entry: string, folder: string): boolean {
  const asParts = (path: string): string =>
    `/${projectKey(path).toLowerCase().replaceAll('\\', '/')}/`.replace(/\/+/g, '/')
  return asParts(folder).includes(asParts(entry))
}

const fits = (entry: string, project: Project): boolean =>
  [project.id, ...project.remotes, ...foldersOf(project)].some((name) =>
    holds(nameRemote(entry) ?? entry, name),
  )

/** The entries that fit no session so far, as a misspelt one does not. */
export function listUnmatched(store: Store, { exclude, projectNames }: SyncSettings): string[] {
  const projects = exclude.length > 0 ? groupProjects(queryFolderClues(store), projectNames) : []
  return exclude.filter((entry) => !projects.some((project) => fits(entry, project)))
}

/** `salt` keeps a folder's key from confirming a guess at its path. */
export function loadRepositories(
  store: Store,
  { exclude, projectNames }: SyncSettings,
  salt: string,
): Repositories {
  const clues = queryFolderClues(store)
  const projects = groupProjects(clues, {})
  const projectOf = projectFinder(projects)
  const checkouts = new Set(
    clues.flatMap(({ folderLinks }) =>
      Object.entries(folderLinks ?? {}).flatMap(([from, to]) => (from === to ? to : [])),
    ),
  )

  const excluded = [...projects, ...groupProjects(clues, projectNames)].filter((project) =>
    exclude.some((entry) => fits(entry, project)),
  )
  const excludedKeys = new Set(excluded.flatMap(({ folders }) => folders.map(({ key }) => key)))

  const find: Repositories['find'] = (home, cwd) => {
    const project = projectOf(home === null ? null : projectKey(home), cwd)
    const id = project?.id ?? ''
    const isRemote = Boolean(project?.remotes.length)
    // The last part of any other folder is a piece of a path, and no repository's name.
    const name = isRemote ? id : checkouts.has(id) ? id.split(/[\\/]/).at(-1) : null
    return { project, isRemote, name: RepositoryName.parse(name), key: toOpaqueKey(`${salt} ${id}`) }
  }
  return {
    find,
    isExcluded: (home, cwd) =>
      exclude.some((entry) => holds(entry, cwd)) ||
      (find(home, cwd).project?.folders.some(({ key }) => excludedKeys.has(key)) ?? false),
  }
}
