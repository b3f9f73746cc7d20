/** The projects in the index, and which of them a user means. */
import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import {
  foldersOf,
  groupProjects,
  isCalled,
  type Project,
  plainPath,
  projectKey,
} from '@tidemark/analysis/sessions'
import { isNetworkPath, projectOf } from '@tidemark/config/checkout'
import { latestRevision } from '@tidemark/store/derived'
import type { StoredSession } from '@tidemark/store/queries'
import { queryFolderClues } from '@tidemark/store/sightings'
import type { Context } from './context.ts'
import { createMemory, perObject } from './remember.ts'

const remember = createMemory<Project[]>(1)

export function listProjects({ store, projectNames = {} }: Context): Project[] {
  return remember(store, [latestRevision(store), projectNames], () =>
    groupProjects(queryFolderClues(store), projectNames),
  )
}

const indexByFolder = perObject(
  (projects: Project[]) =>
    new Map(projects.flatMap((project) => project.folders.map(({ key }) => [key, project] as const))),
)

export function projectFinder(
  context: Context,
): (session: Pick<StoredSession, 'projectKey'>) => Project | undefined {
  const byFolder = indexByFolder(listProjects(context))
  return ({ projectKey: key }) => (key === null ? undefined : byFolder.get(key))
}

export const isOnDisk = (path: string): boolean =>
  isAbsolute(path) && !isNetworkPath(path) && existsSync(path)

/** The project with this id or folder, else every project with an id or a folder that ends so. */
export function findProjects(context: Context, typed: string): Project[] {
  const projects = listProjects(context)
  const withFolder = (folder: string): Project[] => {
    const key = projectKey(folder)
    const own = indexByFolder(projects).get(key)
    return own ? [own] : projects.filter((each) => foldersOf(each).some((other) => projectKey(other) === key))
  }
  const searches = [
    (): Project[] => projects.filter(({ id }) => id === typed),
    (): Project[] => withFolder(typed),
    // A link, or a folder of the repository in which no session began.
    (): Project[] => (isOnDisk(plainPath(typed)) ? withFolder(projectOf(plainPath(typed))) : []),
    (): Project[] => projects.filter((each) => isCalled(each, typed)),
  ]
  for (const search of searches) {
    const found = search()
    if (found.length > 0) return found
  }
  return []
}
