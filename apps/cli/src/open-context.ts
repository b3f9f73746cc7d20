/** What a report needs. It is apart from `open-index.ts` so that a thread that only reads loads no indexer. */
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import type { Context } from '@tidemark/reports/context'
import { openForReading, type Store } from '@tidemark/store/database'
import type { Setup } from './setup.ts'

export function openPreparedStore({ indexer }: Setup): Store {
  const store = openForReading(indexer)
  if (!store) throw new Error('Another Tidemark is still preparing the index. Try again in a moment.')
  return store
}

export function openContext({ config, environment, indexer }: Setup, store: Store): Context {
  return {
    store,
    prices: createPriceBook(config.prices),
    userCommands: config.commands,
    projectNames: config.projects,
    environment,
    dataDir: indexer.dataDir,
    nowMs: Date.now,
  }
}
