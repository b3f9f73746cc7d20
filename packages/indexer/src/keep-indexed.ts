/** Keeping the index true to the disk for as long as the dashboard runs. */
import { setTimeout as sleep, setImmediate as yieldToEvents } from 'node:timers/promises'
import {
  closeStore,
  dataVersion,
  type Lock,
  markSuspect,
  openForReading,
  prepareDataDir,
  reopenIfReplaced,
  type Store,
  tryLock,
} from '@tidemark/store/database'
import { retryFailedFiles } from '@tidemark/store/sightings'
import { OutOfStep, openForIndexing } from '@tidemark/store/upkeep'
import type { FoundFile } from './discover.ts'
import { type Changes, followChanges } from './follow-changes.ts'
import type { IndexerOptions, Listener } from './options.ts'
import { Pacing } from './pacing.ts'
import { countDirty, type Deriver, firstPass, runPass } from './passes.ts'
import { readChanges } from './read-changes.ts'
import { secondPass } from './second-pass.ts'
import { followStatusReadings } from './status-readings.ts'

const FOLLOW_EVERY_MS = 200
const SHOW_EVERY_MS = 500
const BACK_UP_EVERY_MS = 60_000
/** A live session's next lines are not worth a progress bar. */
const PROGRESS_FROM_COUNT = 10

type Indexer = {
  store: Store
  options: IndexerOptions
  listener: Listener
  changes: Changes
  pacing: Pacing
  first: Deriver
  backUpIfDue: () => void
  /** Whether sessions have been stored alongside since it was last asked. */
  takeOtherWrites: () => boolean
  takeStatusReadings: () => boolean
}

/** While another process indexes, passes on its changes, and takes over when it exits. */
async function waitForLock(options: IndexerOptions, listener: Listener): Promise<Lock> {
  let store: Store | null = null
  let seenVersion: number | undefined
  for (;;) {
    const lock = tryLock(options.dataDir)
    if (lock) {
      if (store) closeStore(store)
      return lock
    }
    const opened: Store | null = store ? reopenIfReplaced(store, options) : openForReading(options)
    if (opened !== store) seenVersion = undefined
    store = opened
    if (store && dataVersion(store) !== seenVersion) {
      seenVersion = dataVersion(store)
      listener.onProgress({ phase: 'following', doneCount: 0, totalCount: 0 })
      listener.onChange()
    }
    await sleep(FOLLOW_EVERY_MS)
  }
}

/** Announces a change even if no session has one, since the list of files may have. */
function runFirstPass({ store, listener, pacing, first }: Indexer, isInterim = false): void {
  const derive: Deriver['derive'] = (_store, loaded) => {
    first.derive(store, loaded)
    pacing.noteChange(loaded.key, performance.now())
  }
  for (const leftCount of runPass(store, { ...first, derive, isInterim }))
    if (leftCount > 0) listener.onChange()
  listener.onChange()
}

function paced(deriver: Deriver, pacing: Pacing): Deriver {
  return {
    ...deriver,
    isPostponed: (sessionKey) => pacing.isPostponed(sessionKey, performance.now()),
    derive(store, loaded) {
      const startMs = performance.now()
      deriver.derive(store, loaded)
      pacing.noteDerived(loaded.key, performance.now() - startMs)
    },
  }
}

async function readAndCount(indexer: Indexer, changed: FoundFile[], showsProgress: boolean): Promise<void> {
  const { store, options, listener } = indexer
  const report = (doneCount: number): void => {
    if (showsProgress) listener.onProgress({ phase: 'reading', doneCount, totalCount: changed.length })
  }
  let showAtMs = 0
  report(0)
  await readChanges(store, changed, options.readerThread, (doneCount) => {
    report(doneCount)
    const startMs = performance.now()
    if (startMs < showAtMs || doneCount === changed.length) return
    runFirstPass(indexer, true)
    // Each showing derives a half-read huge file again, so the pause grows with the time that takes.
    showAtMs = performance.now() + Math.max(SHOW_EVERY_MS, 3 * (performance.now() - startMs))
  })
  runFirstPass(indexer)
}

/** Returns the changed files as soon as there are any: new lines go before the second pass. */
async function analyseAndWatch(indexer: Indexer, deriver: Deriver): Promise<FoundFile[]> {
  const { store, listener, changes, pacing } = indexer
  const totalCount = countDirty(store, deriver)
  for (const leftCount of runPass(store, deriver)) {
    if (totalCount >= PROGRESS_FROM_COUNT) {
      listener.onProgress({ phase: 'analysing', doneCount: totalCount - leftCount, totalCount })
    }
    listener.onChange()
    await yieldToEvents()
    const changed = leftCount > 0 ? changes.take() : []
    if (changed.length > 0) return changed
  }
  indexer.backUpIfDue()
  listener.onProgress({ phase: 'idle', doneCount: 0, totalCount: 0 })
  for (;;) {
    if (indexer.takeStatusReadings()) listener.onChange()
    await changes.wait()
    const changed = changes.take()
    if (changed.length > 0 || indexer.takeOtherWrites() || pacing.takeDue(performance.now())) return changed
    indexer.backUpIfDue()
  }
}

/** Other work on the same connection, which says when it has stored sessions. It starts once the disk has been read. */
export type Alongside = (store: Store, onStored: () => void) => Promise<void>

export async function keepIndexed(
  options: IndexerOptions,
  listener: Listener,
  alongside?: Alongside,
): Promise<never> {
  prepareDataDir(options.dataDir)
  const lock = await waitForLock(options, listener)
  const { store, backUp } = await openForIndexing(options)
  let backUpAtMs = 0
  const backUpIfDue = (): void => {
    if (performance.now() < backUpAtMs) return
    const failure = backUp()
    // The dashboard then starts a new indexer, which checks both and merges them.
    if (failure instanceof OutOfStep) markSuspect(options.dataDir)
    else if (failure !== null) listener.onBackupFailure(failure)
    backUpAtMs = performance.now() + BACK_UP_EVERY_MS
  }
  let hasOtherWrites = false
  const takeOtherWrites = (): boolean => {
    const had = hasOtherWrites
    hasOtherWrites = false
    return had
  }
  const changes = followChanges(store, options.sources, () => listener.onChange())
  const first = firstPass(options.userPrices)
  const takeStatusReadings = followStatusReadings(store, options.dataDir)
  const indexer: Indexer = {
    store,
    options,
    listener,
    changes,
    pacing: new Pacing(),
    first,
    backUpIfDue,
    takeOtherWrites,
    takeStatusReadings,
  }
  const deriver = paced(secondPass(options), indexer.pacing)
  try {
    // The first progress starts the server, which must not answer at old prices, but must start to mend a failure.
    try {
      first.prepare?.(store)
    } finally {
      listener.onProgress({ phase: 'starting', doneCount: 0, totalCount: 0 })
    }
    retryFailedFiles(store)
    takeStatusReadings()
    await readAndCount(indexer, changes.take(), true)
    void alongside?.(store, () => (hasOtherWrites = true))
    for (;;) {
      const changed = await analyseAndWatch(indexer, deriver)
      await readAndCount(indexer, changed, changed.length >= PROGRESS_FROM_COUNT)
    }
  } finally {
    closeStore(store)
    lock.release()
    await changes.close()
  }
}
