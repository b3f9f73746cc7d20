/** The project that a folder belongs to, told from the disk. */
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

const realPathOf = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path))
const readLine = (path: string): string => readFileSync(path, 'utf8').trim()

/** In a worktree, `.git` is a file that leads to the repository's own. */
function mainFolderOf(folder: string): string {
  const dotGit = join(folder, '.git')
  if (statSync(dotGit).isDirectory()) return folder
  const gitDir = resolve(folder, readLine(dotGit).replace(/^gitdir: */, ''))
  if (!existsSync(join(gitDir, 'commondir'))) return folder
  const shared = realPathOf(resolve(gitDir, readLine(join(gitDir, 'commondir'))))
  return basename(shared) === '.git' ? dirname(shared) : shared
}

/** A repository's main folder, from any of its folders or worktrees. Outside a repository, the folder itself. */
export function projectOf(folder: string): string {
  const real = realPathOf(folder)
  for (let outer = real; ; outer = dirname(outer)) {
    if (existsSync(join(outer, '.git'))) return mainFolderOf(outer).normalize()
    if (dirname(outer) === outer) return real.normalize()
  }
}
