/**
 * Noticing changes on disk, in three ways: events, a poll of the likeliest places, and a sweep of everything. Each
 * makes up for what the one before can miss. All are only hints: a file's stamp decides whether it is read.
 */
import { type Stats, statSync } from 'node:fs'
import { dirname } from 'node:path'
import {
  discover,
  type FoundFile,
  type FoundFolder,
  identityOf,
  isSkippedFolder,
  mayHoldTranscript,
  transcriptOf,
} from './discover.ts'
import { MAX_WATCHED_FOLDERS, watchFolders } from './folder-watches.ts'
import type { Source } from './options.ts'
import type { Sweep } from './sweep.ts'

const POLL_EVERY_MS = 1000
const MAX_POLLED_FOLDERS = 40
const MAX_POLLED_FILES = 20
const ACTIVE_FOR_MS = 15 * 60_000
/** The pause after a sweep, as a multiple of its duration: with no sign of a change, and with one. */
const [ROUTINE_PAUSE, URGENT_PAUSE] = [300, 10]
const [MIN_ROUTINE_PAUSE_MS, MAX_PAUSE_MS] = [3000, 180_000]

export type Hints = { needsSweep: boolean; paths: Map<string, Source> }

export type Watcher = {
  /** What has been noticed since the last call. */
  take(): Hints
  /** Resolves when there may be something to take. */
  wait(): Promise<void>
  noteSweep(sweep: Sweep): void
  noteActive(files: FoundFile[]): void
  close(): void
}

/** Undefined for a path that is missing or out of reach; the sweep says which. */
function inspect(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** Differs once a folder has gained or lost an entry, or another has taken its place. */
function stateOf(path: string): string {
  const stats = inspect(path)
  return stats ? `${identityOf(stats)} ${stats.mtimeMs}` : 'missing'
}

/** New sessions appear in a source and its own subfolders. Deeper ones matter while they are in use. */
function byLikelihood(a: FoundFolder, b: FoundFolder): number {
  return Math.min(a.depth, 2) - Math.min(b.depth, 2) || b.modifiedAtMs - a.modifiedAtMs
}

export function watchSources(sources: Source[]): Watcher {
  let paths = new Map<string, Source>()
  let activeFiles: FoundFile[] = []
  let polledStates = new Map<string, string>()
  let pollAtMs = 0
  let sweepAtMs = 0
  let urgentSweepAtMs = 0
  let wake = (): void => {}

  const sweepSoon = (): void => {
    sweepAtMs = Math.min(sweepAtMs, urgentSweepAtMs)
  }

  const followNewFolder = (path: string, source: Source): void => {
    const look = (): ReturnType<typeof discover> => discover([{ ...source, path }])
    for (const folder of look().walked.slice(0, MAX_WATCHED_FOLDERS)) watches.add({ ...folder, source })
    // Looked at again, for what was written before the watches began.
    const { files, walked } = look()
    for (const file of files) paths.set(file.path, source)
    if (walked.some((folder) => !watches.has(folder.path, folder.identity))) sweepSoon()
  }

  const watches = watchFolders((path, source) => {
    const stats = inspect(path)
    const transcript = transcriptOf(path, source)
    if (stats?.isDirectory()) {
      if (!isSkippedFolder(path, source) && !watches.has(path, identityOf(stats)))
        followNewFolder(path, source)
    } else if (mayHoldTranscript(transcript, source)) paths.set(transcript, source)
    // It may have been a transcript, or a folder of them.
    if (!stats) sweepSoon()
    if (polledStates.has(dirname(path))) polledStates.set(dirname(path), stateOf(dirname(path)))
    wake()
  })

  const poll = (): void => {
    for (const [path, state] of polledStates) if (stateOf(path) !== state) sweepSoon()
    activeFiles = activeFiles.filter(({ modifiedAtMs }) => Date.now() - modifiedAtMs < ACTIVE_FOR_MS)
    for (const { path, source } of activeFiles) paths.set(path, source)
    pollAtMs = performance.now() + POLL_EVERY_MS
  }

  const noteActive = (files: FoundFile[]): void => {
    const recent = [...activeFiles, ...files].filter(
      ({ modifiedAtMs }) => Date.now() - modifiedAtMs < ACTIVE_FOR_MS,
    )
    const latest = new Map(recent.map((file) => [file.path, file]))
    activeFiles = [...latest.values()]
      .sort((a, b) => b.modifiedAtMs - a.modifiedAtMs)
      .slice(0, MAX_POLLED_FILES)
  }

  return {
    take() {
      if (performance.now() >= pollAtMs) poll()
      const hints = { needsSweep: performance.now() >= sweepAtMs, paths }
      paths = new Map()
      return hints
    },
    wait: () =>
      new Promise((resolve) => {
        const timer = setTimeout(
          resolve,
          paths.size > 0 ? 0 : Math.max(0, Math.min(pollAtMs, sweepAtMs) - performance.now()),
        )
        wake = () => {
          clearTimeout(timer)
          resolve()
        }
      }),
    noteSweep({ found, walked, durationMs }) {
      const nowMs = performance.now()
      sweepAtMs = nowMs + Math.min(MAX_PAUSE_MS, Math.max(MIN_ROUTINE_PAUSE_MS, ROUTINE_PAUSE * durationMs))
      urgentSweepAtMs = nowMs + URGENT_PAUSE * durationMs
      const likeliest = walked.toSorted(byLikelihood).slice(0, MAX_WATCHED_FOLDERS)
      watches.keepOnly(likeliest)
      // One more sweep covers what was written between this one and the start of a watch.
      for (const folder of likeliest) if (watches.add(folder)) sweepSoon()
      polledStates = new Map(sources.map(({ path }) => [path, stateOf(path)]))
      const latest = walked
        .toSorted((a, b) => b.modifiedAtMs - a.modifiedAtMs)
        .slice(0, MAX_POLLED_FOLDERS / 2)
      for (const { path, identity, modifiedAtMs } of [
        ...likeliest.slice(0, MAX_POLLED_FOLDERS / 2),
        ...latest,
      ])
        polledStates.set(path, `${identity} ${modifiedAtMs}`)
      noteActive(found)
    },
    noteActive,
    close: () => watches.keepOnly([]),
  }
}
