/**
 * Which files have changed while the dashboard runs. Events tell of most changes at once, and a slow sweep finds the
 * rest. They are only hints: a file's stamp decides whether it is read.
 */
import { statSync } from 'node:fs'
import type { Store } from '@tidemark/store/database'
import { loadFile } from '@tidemark/store/sightings'
import { isForgottenFile } from '@tidemark/store/upkeep'
import { type FoundFile, findFile, identityOf } from './discover.ts'
import type { Source } from './options.ts'
import { sweep } from './sweep.ts'
import { RECENT_MS, type Watcher, type WatchListener, watchFolders } from './watch.ts'

/** The pause after a sweep is a multiple of its duration, and a shorter one once there is a sign of a change. */
const SWEEP_PAUSE = { factor: 300, urgentFactor: 10, minMs: 3000, maxMs: 180_000 }
/** The sources and the latest few files and folders are also polled, since some mounts send no events. */
const POLL = { everyMs: 1000, latestCount: 20 }

export type Changes = {
  /** The files that have to be read. */
  take(): FoundFile[]
  /** Resolves when there may be something to take, and at least once a second. */
  wait(): Promise<void>
  close(): Promise<void>
}

/** Differs once a folder has gained or lost an entry, or another has taken its place. */
function stateOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats ? `${identityOf(stats)} ${stats.mtimeMs}` : 'missing'
  } catch {
    return 'unreadable'
  }
}

function pickLatest<Found extends { modifiedAtMs: number }>(all: Found[]): Found[] {
  return all.toSorted((a, b) => b.modifiedAtMs - a.modifiedAtMs).slice(0, POLL.latestCount)
}

/** `onWritten` is called when a sweep has itself changed the index, as by marking a file gone. */
export function followChanges(store: Store, sources: Source[], onWritten: () => void): Changes {
  const hinted = new Map<string, Source>()
  let latestFiles: FoundFile[] = []
  let folderStates = new Map<string, string>()
  let [sweepAtMs, urgentSweepAtMs, pollAtMs] = [0, 0, 0]
  let watching: Promise<Watcher | undefined> = Promise.resolve(undefined)
  let wake = (): void => {}

  const listener: WatchListener = {
    onTranscript(path, source) {
      hinted.set(path, source)
      wake()
    },
    onFolderEvent(path) {
      if (folderStates.has(path)) folderStates.set(path, stateOf(path))
    },
    onSweepNeeded() {
      sweepAtMs = Math.min(sweepAtMs, urgentSweepAtMs)
    },
  }

  const noteLatest = (files: FoundFile[]): void => {
    const recent = [...latestFiles, ...files].filter(
      ({ modifiedAtMs }) => Date.now() - modifiedAtMs < RECENT_MS,
    )
    latestFiles = pickLatest([...new Map(recent.map((file) => [file.path, file])).values()])
  }

  const takeSwept = (): FoundFile[] => {
    const startMs = performance.now()
    folderStates = new Map(sources.map(({ path }) => [path, stateOf(path)]))
    const { found, changed, walked, hasWritten } = sweep(store, sources)
    const endMs = performance.now()
    const { factor, urgentFactor, minMs, maxMs } = SWEEP_PAUSE
    sweepAtMs = endMs + Math.min(maxMs, Math.max(minMs, factor * (endMs - startMs)))
    urgentSweepAtMs = endMs + urgentFactor * (endMs - startMs)
    for (const { path, identity, modifiedAtMs } of [
      ...pickLatest(walked),
      ...pickLatest(walked.filter(({ depth }) => depth === 1)),
    ])
      folderStates.set(path, `${identity} ${modifiedAtMs}`)
    watching = watching.then(async (watcher) => {
      if (watcher?.isUpToDate(walked)) return watcher
      await watcher?.close()
      return watchFolders(walked, listener)
    })
    noteLatest(found)
    if (hasWritten) onWritten()
    return changed
  }

  const takeHinted = (): FoundFile[] => {
    if (performance.now() >= pollAtMs) {
      for (const { path, source } of latestFiles) hinted.set(path, source)
      for (const [path, state] of folderStates) if (stateOf(path) !== state) listener.onSweepNeeded()
      pollAtMs = performance.now() + POLL.everyMs
    }
    const changed = new Map<string, FoundFile>()
    for (const [path, source] of hinted) {
      const found = findFile(path, source)
      if (!found || isForgottenFile(store, found.path)) continue
      if (found.stamp !== loadFile(store, found.path)?.stamp) changed.set(found.path, found)
    }
    hinted.clear()
    noteLatest([...changed.values()])
    return [...changed.values()]
  }

  return {
    take: () => (performance.now() >= sweepAtMs ? takeSwept() : takeHinted()),
    wait: () =>
      new Promise((resolve) => {
        const timer = setTimeout(
          resolve,
          hinted.size > 0 ? 0 : Math.max(0, Math.min(pollAtMs, sweepAtMs) - performance.now()),
        )
        wake = () => {
          clearTimeout(timer)
          resolve()
        }
      }),
    close: async () => (await watching)?.close(),
  }
}
