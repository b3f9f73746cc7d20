/** The system's events for a set of folders. One watch covers all of a folder's files, but not its subfolders. */
import { type FSWatcher, watch } from 'node:fs'
import { join } from 'node:path'
import type { FoundFolder } from './discover.ts'
import type { Source } from './options.ts'

/** Other programs need watches too, and macOS allows a process 4,096. */
export const MAX_WATCHED_FOLDERS = 2000

export type FolderWatches = {
  has(path: string, identity: string): boolean
  /** Returns whether it was not watched before and is now. */
  add(folder: FoundFolder): boolean
  keepOnly(folders: FoundFolder[]): void
}

export function watchFolders(onEvent: (path: string, source: Source) => void): FolderWatches {
  const watched = new Map<string, { identity: string; watcher: FSWatcher }>()
  const remove = (path: string): void => {
    watched.get(path)?.watcher.close()
    watched.delete(path)
  }
  const has: FolderWatches['has'] = (path, identity) => watched.get(path)?.identity === identity
  return {
    has,
    add({ path, source, identity }) {
      if (has(path, identity)) return false
      remove(path)
      try {
        const watcher = watch(path, (_event, name) => onEvent(join(path, name ?? ''), source))
        watched.set(path, { identity, watcher: watcher.on('error', () => remove(path)) })
        return true
      } catch {
        // The system is out of watches, or the folder has gone. Polls and sweeps find what happens there.
        return false
      }
    },
    keepOnly(folders) {
      const kept = new Set(folders.map(({ path }) => path))
      for (const path of watched.keys()) if (!kept.has(path)) remove(path)
    },
  }
}
