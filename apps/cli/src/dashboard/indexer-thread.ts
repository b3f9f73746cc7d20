/** The dashboard's indexer runs here, so that writing never holds up a page. */
import { parentPort, workerData } from 'node:worker_threads'
import { keepIndexed } from '@tidemark/indexer/keep-indexed'
import type { IndexerOptions, Progress } from '@tidemark/indexer/options'
import { explainFailure, noteFailure } from '@tidemark/store/database'
import { explainBackupFailure } from '@tidemark/store/upkeep'

export type IndexerMessage =
  { progress: Progress } | { hasChanged: true } | { error: string } | { warning: string }

const post = (message: IndexerMessage): void => parentPort?.postMessage(message)

const options = workerData as IndexerOptions
await keepIndexed(options, {
  onProgress: (progress) => post({ progress }),
  onChange: () => post({ hasChanged: true }),
  onBackupFailure: (error) => post({ warning: explainBackupFailure(options, error) }),
}).catch((error) => {
  noteFailure(options.dataDir, error)
  // Sent as text, because SQLite's errors lose their message on the way between threads.
  post({ error: explainFailure(options.dataDir, error) })
})
