export { plainPath, projectKey, spellingKey } from './folder-key.ts'
export { type FolderClues, groupProjects, type Project, type ProjectNames } from './group.ts'
export { readWorktreePath } from './worktree-paths.ts'
