/** Starts the indexer's thread, and turns its messages into the status that pages follow. */
import { EventEmitter, once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Status } from '@tidemark/contract/pages/status'
import { catchUpBackup } from '@tidemark/indexer/index-once'
import type { StatusFeed } from '@tidemark/server/routes/live'
import { explainBackupFailure } from '@tidemark/store/upkeep'
import { BUILT } from '../built.ts'
import type { IndexerSetup } from '../setup.ts'
import type { IndexerMessage } from './indexer-thread.ts'
import { warn } from '../terminal/output.ts'
import { localTimeZone } from './time-zone.ts'

export type RunningIndexer = StatusFeed & {
  /** Resolves once the index can be opened. */
  ready: Promise<void>
  restart(options?: IndexerSetup): Promise<void>
  /** Makes open pages ask again after a change outside the index, such as of prices. */
  announceChange(): void
  /** Also backs up what has been read since the latest backup. */
  stop(): Promise<void>
}

export function startIndexer(options: IndexerSetup, isDemo: boolean): RunningIndexer {
  const changes = new EventEmitter<{ status: [Status] }>().setMaxListeners(0)
  let status: Status = {
    isDemo,
    timeZone: localTimeZone(),
    revision: 0,
    progress: { phase: 'starting', doneCount: 0, totalCount: 0, error: null },
  }
  let toldWarning: string | undefined
  const receive = (message: IndexerMessage): void => {
    if ('warning' in message) {
      if (message.warning !== toldWarning) warn(message.warning)
      toldWarning = message.warning
      return
    }
    if ('syncProblem' in message) {
      const problem = message.syncProblem
      if (problem !== null && problem !== status.sync?.problem) warn(problem)
      status = { ...status, sync: { at: new Date().toISOString(), problem } }
    } else if ('hasChanged' in message) status = { ...status, revision: status.revision + 1 }
    else if ('progress' in message) status = { ...status, progress: { ...message.progress, error: null } }
    else status = { ...status, progress: { ...status.progress, phase: 'failed', error: message.error } }
    changes.emit('status', status)
  }
  const start = (workerData: IndexerSetup): Worker =>
    new Worker(BUILT.indexerThread, { workerData })
      .on('message', receive)
      .on('error', (error) => receive({ error: error.message }))
  let latestOptions = options
  // Restarts take turns, or one would leave a thread that holds the lock.
  let worker = Promise.resolve(start(options))
  return {
    ready: once(changes, 'status').then(() => {
      if (status.progress.error !== null) throw new Error(status.progress.error)
    }),
    current: () => status,
    subscribe(listener) {
      changes.on('status', listener)
      return () => changes.off('status', listener)
    },
    restart(newOptions = latestOptions) {
      latestOptions = newOptions
      if (!newOptions.sync) status = { ...status, sync: undefined }
      worker = worker.then((old) => old.terminate()).then(() => start(newOptions))
      return worker.then(() => {})
    },
    announceChange: () => receive({ hasChanged: true }),
    async stop() {
      await (await worker).terminate()
      if (status.progress.phase === 'failed') return
      const failure = await catchUpBackup(latestOptions, 0).catch((error: unknown) => error)
      if (failure !== null) warn(explainBackupFailure(latestOptions, failure))
    },
  }
}
