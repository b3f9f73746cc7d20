/** Bringing the index up to date for a command that then exits. */
import { setTimeout as sleep, setImmediate as yieldToEvents } from 'node:timers/promises'
import {
  askForLock,
  closeStore,
  isSuspect,
  openForReading,
  prepareDataDir,
  type Store,
  type StoreLocation,
  tryLock,
} from '@tidemark/store/database'
import type { Pass } from '@tidemark/store/derived'
import { loadFileStates, loadFolders, retryFailedFiles } from '@tidemark/store/sightings'
import { isBackupBehind, isForgottenFile, OutOfStep, openForIndexing } from '@tidemark/store/upkeep'
import { discover, type FoundFile } from './discover.ts'
import type { IndexerOptions, Listener } from './options.ts'
import { countDirty, type Deriver, firstPass, runPass } from './passes.ts'
import { readChanges } from './read-changes.ts'
import { followStatusReadings } from './status-readings.ts'
import { sweep } from './sweep.ts'

const PATIENCE_MS = 15_000
const EXCHANGE_PATIENCE_MS = 120_000
/** Long enough for the other process to notice a new config, and to record where it looks. */
const SETTLING_MS = 3000
const POLL_MS = 100

/** Why an index that another process keeps is not up to date. */
export type Lag = 'behind' | 'other-sources'

/** Work that needs the lock too: before the passes, and after them. */
export type Exchange = Record<'before' | 'after', (store: Store) => Promise<void>>

/** Returns what kept the backup from being updated, or null. */
async function index(
  options: IndexerOptions,
  derivers: [first: Deriver, ...Deriver[]],
  onProgress: Listener['onProgress'],
  exchange?: Exchange,
): Promise<unknown> {
  const { store, backUp } = await openForIndexing(options)
  try {
    retryFailedFiles(store)
    followStatusReadings(store, options.dataDir)()
    const [first] = derivers
    first.prepare?.(store)
    const { changed } = sweep(store, options.sources)
    await readChanges(store, changed, options.readerThread, (doneCount, isInMidFile) => {
      onProgress({ phase: 'reading', doneCount, totalCount: changed.length })
      // This thread would otherwise wait for the readers.
      if (!isInMidFile) Array.from(runPass(store, { ...first, prepare: undefined, isInterim: true }))
    })
    await exchange?.before(store)
    for (const deriver of derivers) {
      const totalCount = countDirty(store, deriver)
      for (const leftCount of runPass(store, deriver)) {
        onProgress({ phase: 'analysing', doneCount: totalCount - leftCount, totalCount })
        await yieldToEvents()
      }
    }
    await exchange?.after(store)
    return backUp()
  } finally {
    closeStore(store)
  }
}

function findLag(options: IndexerOptions, files: FoundFile[], derivers: Deriver[]): Lag | null {
  const store = isSuspect(options.dataDir) ? null : openForReading(options)
  if (store === null) return 'behind'
  try {
    const known = loadFileStates(store)
    const isRead = ({ path, stamp, changedAtMs }: FoundFile): boolean => {
      const state = known.get(path)
      if (state === undefined || state.stamp === null) return false
      return state.stamp === stamp || state.changedAtMs > changedAtMs
    }
    const unread = files.filter((file) => !isRead(file) && !isForgottenFile(store, file.path))
    const theirSources = new Set(loadFolders(store).map(({ path }) => path))
    if (theirSources.size > 0 && unread.some(({ source }) => !theirSources.has(source.path)))
      return 'other-sources'
    const isBehind = (deriver: Deriver): boolean =>
      deriver.isPrepared?.(store) === false || countDirty(store, deriver) > 0
    return unread.length > 0 || derivers.some(isBehind) ? 'behind' : null
  } finally {
    closeStore(store)
  }
}

/** If another process holds the lock, waits a while for it to read what is on disk now. */
export async function indexOnce(
  options: IndexerOptions,
  lastPass: Pass,
  onProgress: Listener['onProgress'],
  onBackupFailure: Listener['onBackupFailure'] = () => {},
): Promise<Lag | null> {
  prepareDataDir(options.dataDir)
  const derivers: [Deriver, ...Deriver[]] = [firstPass(options.userPrices)]
  if (lastPass === 'second') derivers.push((await import('./second-pass.ts')).secondPass(options))
  const startMs = performance.now()
  let files: FoundFile[] | undefined
  for (;;) {
    const lock = tryLock(options.dataDir)
    if (lock) {
      try {
        let failure = await index(options, derivers, onProgress)
        // Opening the index again merges the two.
        if (failure instanceof OutOfStep) failure = await index(options, derivers, onProgress)
        if (failure !== null) onBackupFailure(failure)
      } finally {
        lock.release()
      }
      return null
    }
    files ??= discover(options.sources).files
    const lag = findLag(options, files, derivers)
    if (lag === null || performance.now() - startMs > (lag === 'behind' ? PATIENCE_MS : SETTLING_MS))
      return lag
    onProgress({ phase: 'following', doneCount: 0, totalCount: 0 })
    await sleep(POLL_MS)
  }
}

/** A dashboard lets go of the lock meanwhile. Returns what kept the backup from being updated, or null. */
export async function indexWith(
  exchange: Exchange,
  options: IndexerOptions,
  onProgress: Listener['onProgress'],
): Promise<unknown> {
  prepareDataDir(options.dataDir)
  const { secondPass } = await import('./second-pass.ts')
  const lock = await askForLock(options.dataDir, EXCHANGE_PATIENCE_MS)
  if (!lock) throw new Error('Another Tidemark is still indexing. Try again when it is done.')
  try {
    return await index(options, [firstPass(options.userPrices), secondPass(options)], onProgress, exchange)
  } finally {
    lock.release()
  }
}

/**
 * Backs up what a dashboard has read since its latest backup. One that still runs lets go of the lock for a moment; any
 * other holder backs up as it ends. Returns what kept the backup from being updated, or null.
 */
export async function catchUpBackup(location: StoreLocation, patienceMs = PATIENCE_MS): Promise<unknown> {
  const isBehind = (): boolean => {
    const reader = openForReading(location)
    try {
      return reader !== null && isBackupBehind(reader, location)
    } finally {
      if (reader) closeStore(reader)
    }
  }
  if (!isBehind()) return null
  const lock = await askForLock(location.dataDir, patienceMs)
  if (!lock) return patienceMs > 0 && isBehind() ? new Error('another Tidemark is still indexing') : null
  try {
    const { store, backUp } = await openForIndexing(location)
    try {
      return backUp()
    } finally {
      closeStore(store)
    }
  } finally {
    lock.release()
  }
}
