/** chokidar's events for the folders where a change is likeliest, and for the files that have changed lately. */
import type { Stats } from 'node:fs'
import { dirname, join, normalize } from 'node:path'
import { watch } from 'chokidar'
import { type FoundFolder, identityOf, isSkippedFolder, mayHoldTranscript, transcriptOf } from './discover.ts'
import type { Source } from './options.ts'

/** On Linux each folder takes one of the system's watches, which other programs need too. */
const MAX_WATCHED_FOLDERS = 1000
/** chokidar keeps no record of a file that has been still for longer. It reports one that wakes as added. */
export const RECENT_MS = 15 * 60_000

export type WatchListener = {
  onTranscript(path: string, source: Source): void
  /** The system has sent an event, of any kind, about one of the folder's entries. */
  onFolderEvent(path: string): void
  /** Something has gone, or a link has changed. */
  onSweepNeeded(): void
}

export type Watcher = {
  /** Whether it watches the likeliest of the folders that a later sweep walked, and not too many new ones. */
  isUpToDate(walked: FoundFolder[]): boolean
  close(): Promise<void>
}

/** New sessions appear in a source and its own subfolders. Deeper ones matter while they are in use. */
function pickLikeliest(walked: FoundFolder[]): FoundFolder[] {
  return walked
    .toSorted((a, b) => Math.min(a.depth, 2) - Math.min(b.depth, 2) || b.modifiedAtMs - a.modifiedAtMs)
    .slice(0, MAX_WATCHED_FOLDERS)
}

/** `walked` are the folders of the latest sweep, by their real paths, so chokidar need follow no link. */
export function watchFolders(walked: FoundFolder[], listener: WatchListener): Watcher {
  // Where sources overlap, a folder belongs to the first.
  const known = new Map(walked.toReversed().map((folder) => [folder.path, folder]))
  const identities = new Map(pickLikeliest(walked).map(({ path, identity }) => [path, identity]))
  // A Map's loop also visits what is added during it, so this adds all that lie on the way from a source.
  for (const path of identities.keys()) {
    const parent = known.get(dirname(path))
    if (parent) identities.set(parent.path, parent.identity)
  }
  const roots = [...identities.keys()].filter((path) => path === dirname(path) || !known.has(dirname(path)))
  const firstCount = identities.size
  const quietPaths = new Set([...known.keys()].filter((path) => !identities.has(path)))

  const sourceOf = (path: string): Source | undefined =>
    known.get(path)?.source ?? (path === dirname(path) ? undefined : sourceOf(dirname(path)))

  const isIgnored = (path: string, stats?: Stats): boolean => {
    if (known.has(path)) return quietPaths.has(path)
    const source = sourceOf(path)
    if (!source) return true
    if (!stats?.isFile()) return isSkippedFolder(path, source)
    // A folder that was moved here may hold old files that no sweep has seen.
    const isOld = known.has(dirname(path)) && Date.now() - stats.ctimeMs > RECENT_MS
    return isOld || !mayHoldTranscript(transcriptOf(path, source), source)
  }

  // The first scan reports every recent file, which covers what was written since the sweep.
  const watcher = watch(roots, {
    ignored: (path, stats) => isIgnored(normalize(path), stats),
    followSymlinks: false,
    atomic: false,
    alwaysStat: true,
  })
    .on('all', (event, path, stats) => {
      const source = sourceOf(path)
      if (!stats || stats.isSymbolicLink()) listener.onSweepNeeded()
      else if (event === 'addDir') identities.set(path, identityOf(stats))
      else if (source) listener.onTranscript(transcriptOf(path, source), source)
    })
    .on('raw', (_event, name, details) =>
      listener.onFolderEvent(dirname(join((details as { watchedPath: string }).watchedPath, name ?? ''))),
    )
    // The system is out of watches, or a folder cannot be read. The sweep finds what happens there.
    .on('error', () => {})

  return {
    isUpToDate: (latest) =>
      identities.size - firstCount < MAX_WATCHED_FOLDERS &&
      pickLikeliest(latest).every(({ path, identity }) => identities.get(path) === identity),
    close: () => watcher.close(),
  }
}
