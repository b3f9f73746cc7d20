/** Answering a question on the current thread, which keeps one connection to the index. */
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@tidemark/reports/context'
import { answer, type Question, type Reply } from '@tidemark/server/answer'
import { closeStore, reopenIfReplaced } from '@tidemark/store/database'
import { openContext, openPreparedStore } from '../open-context.ts'
import type { Setup } from '../setup.ts'

let opened: { setup: Setup; context: Context } | undefined

export function closeConnection(): void {
  if (opened) closeStore(opened.context.store)
  opened = undefined
}

export async function answerHere(setup: Setup, question: Question): Promise<Reply> {
  try {
    // What reports keep in memory goes with the connection, and may depend on the settings.
    if (!isDeepStrictEqual(setup, opened?.setup)) closeConnection()
    opened ??= { setup, context: openContext(setup, openPreparedStore(setup)) }
    opened.context.store = reopenIfReplaced(opened.context.store, setup.indexer)
    return await answer(opened.context, question)
  } catch (error) {
    return { statusCode: 500, message: (error as Error).message }
  }
}
