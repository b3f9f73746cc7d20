/** What the disk says about a session's folder. */
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute } from 'node:path'
import { plainPath, readWorktreePath } from '@tidemark/analysis/sessions'
import { findRepository, isNetworkPath, realPathOf } from '@tidemark/config/checkout'
import type { Checkout, SessionMetadata } from '@tidemark/transcripts/events'
import { nameRemote } from '@tidemark/transcripts/remote'

function readCheckout(cwd: string, hasRemote: boolean): Checkout | undefined {
  const folder = plainPath(cwd)
  if (!isAbsolute(folder) || isNetworkPath(folder)) return undefined
  const isGone = !existsSync(folder)
  const owner = isGone ? readWorktreePath(folder) : null
  // What a deleted folder recorded is better evidence than the repository around it.
  if (isGone && (hasRemote || owner?.stored)) return undefined
  const real = realPathOf(owner?.folder ?? folder)
  const repository = findRepository(real)
  // A repository at the home folder is for dotfiles, so the projects under it do not belong to it.
  if (repository && (repository.mainFolder === real || repository.mainFolder !== realPathOf(homedir())))
    return {
      cwd,
      mainFolder: repository.mainFolder,
      isRepository: true,
      remote: nameRemote(repository.remoteUrl),
    }
  return isGone || real === folder ? undefined : { cwd, mainFolder: real, isRepository: false, remote: null }
}

/** Undefined where the disk adds nothing to the folder's name. */
export function findCheckout({ cwd, remote }: Pick<SessionMetadata, 'cwd' | 'remote'>): Checkout | undefined {
  try {
    return cwd === null ? undefined : readCheckout(cwd, remote !== undefined)
  } catch {
    // A transcript can name a folder that this user may not read.
    return undefined
  }
}
