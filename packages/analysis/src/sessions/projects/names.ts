/** What a user may call a project. */
import { projectKey } from './folder-key.ts'
import type { Project } from './group.ts'

const asEnding = (path: string): string =>
  `/${projectKey(path)
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\/|\/$/g, '')}`

/** Whether `typed` is the last parts of a path or a remote, in any letter case. */
export const endsWithParts = (path: string, typed: string): boolean =>
  asEnding(path).endsWith(asEnding(typed))

export const foldersOf = ({ folders }: Project): string[] => [
  ...new Set(folders.flatMap(({ folder, mainFolder }) => [folder, mainFolder])),
]

export const isCalled = (project: Project, typed: string): boolean =>
  [project.id, ...project.remotes, ...foldersOf(project)].some((name) => endsWithParts(name, typed))
