import type { PriceBook } from '@tidemark/analysis/cost/prices'
import type { UserCommands } from '@tidemark/analysis/outcomes'
import type { ProjectNames } from '@tidemark/analysis/sessions'
import { inTransaction, type Store } from '@tidemark/store/database'
import type { Environment } from '@tidemark/transcripts'

/** What every report is given. */
export type Context = {
  store: Store
  prices: PriceBook
  userCommands: UserCommands
  projectNames?: ProjectNames
  environment: Environment
  dataDir: string
  nowMs(): number
}

export type Report<Query, Answer> = (context: Context, query: Query) => Answer

/** Runs a report on one view of the index, so that its figures agree while the indexer writes. */
export function ask<Query, Answer>(context: Context, report: Report<Query, Answer>, query: Query): Answer {
  // Boxed, because a transaction may not return a promise. An async report reads the index before its first await.
  return inTransaction(context.store, () => [report(context, query)] as const)[0]
}
