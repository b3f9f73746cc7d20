/** The dashboard's indexer runs here, so that writing never holds up a page. */
import { parentPort, workerData } from 'node:worker_threads'
import { type Alongside, keepIndexed } from '@tidemark/indexer/keep-indexed'
import type { Listener, Progress } from '@tidemark/indexer/options'
import { explainFailure, noteFailure } from '@tidemark/store/database'
import { explainBackupFailure } from '@tidemark/store/upkeep'
import type { IndexerSetup } from '../setup.ts'

export type IndexerMessage =
  | { progress: Progress }
  | { hasChanged: true }
  | { error: string }
  | { warning: string }
  | { syncProblem: string | null }

const post = (message: IndexerMessage): void => parentPort?.postMessage(message)

const options = workerData as IndexerSetup

const sync: Alongside = async (store, onStored) => {
  if (!options.sync) return
  const { keepSynced } = await import('@tidemark/sync/keep-synced')
  await keepSynced(store, options.sync, { onStored, onSynced: (syncProblem) => post({ syncProblem }) })
}

const listener: Listener = {
  onProgress: (progress) => post({ progress }),
  onChange: () => post({ hasChanged: true }),
  onBackupFailure: (error) => post({ warning: explainBackupFailure(options, error) }),
}

void keepIndexed(options, listener, sync).catch((error) => {
  noteFailure(options.dataDir, error)
  // Sent as text, because SQLite's errors lose their message on the way between threads.
  post({ error: explainFailure(options.dataDir, error) })
})
