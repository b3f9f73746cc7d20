/** The repository that a folder belongs to, told from git's own files. Git is never run: a folder can make it run anything. */
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

/** `remoteUrl` is as git has it, credentials included. */
export type Repository = { mainFolder: string; remoteUrl: string | null }

const MAX_GIT_FILE_BYTES = 1_000_000

export const realPathOf = (path: string): string =>
  (existsSync(path) ? realpathSync.native(path) : resolve(path)).normalize()

/** Opening such a path would contact the host that it names. */
export const isNetworkPath = (path: string): boolean => /^[\\/]{2}/.test(path)

/** Empty for a missing file, and for a pipe or the like, which could block for ever. */
function readGitFile(path: string): string {
  const file = existsSync(path) ? statSync(path) : null
  return file?.isFile() && file.size <= MAX_GIT_FILE_BYTES ? readFileSync(path, 'utf8').trim() : ''
}

/** That of `origin`, else of the first remote by name, which is also the one that Codex records. */
function readRemoteUrl(gitDir: string): string | null {
  const urls = new Map<string, string>()
  let remote: string | undefined
  for (const line of readGitFile(join(gitDir, 'config')).split('\n')) {
    if (line.trimStart().startsWith('[')) remote = /^\s*\[remote\s+"([^"]*)"\]/i.exec(line)?.[1]
    const url = /^\s*url\s*=\s*"?([^\s"]+)/i.exec(line)?.[1]
    if (remote !== undefined && url && !urls.has(remote)) urls.set(remote, url)
  }
  return urls.get('origin') ?? urls.get([...urls.keys()].sort()[0] ?? '') ?? null
}

/** In a worktree or a submodule, `.git` is a file that leads to git's folder. Only a worktree's is shared. */
function readRepository(folder: string): Repository {
  const dotGit = join(folder, '.git')
  const follow = (from: string, link: string): string => (isNetworkPath(link) ? from : resolve(from, link))
  const gitDir = follow(
    statSync(dotGit).isDirectory() ? dotGit : folder,
    readGitFile(dotGit).replace(/^gitdir: */, ''),
  )
  const commonDir = readGitFile(join(gitDir, 'commondir'))
  if (commonDir === '') return { mainFolder: folder, remoteUrl: readRemoteUrl(gitDir) }
  const shared = realPathOf(follow(gitDir, commonDir))
  return {
    mainFolder: basename(shared) === '.git' ? dirname(shared) : shared,
    remoteUrl: readRemoteUrl(shared),
  }
}

/** From any of its folders or worktrees. */
export function findRepository(folder: string): Repository | null {
  for (let outer = realPathOf(folder); ; outer = dirname(outer)) {
    if (existsSync(join(outer, '.git'))) return readRepository(outer)
    if (dirname(outer) === outer) return null
  }
}

/** A repository's main folder. Outside a repository, the folder itself. */
export function projectOf(folder: string): string {
  return findRepository(folder)?.mainFolder ?? realPathOf(folder)
}
