/** The dashboard's reports run here, so that none holds up the server. It ends with the channel to its parent. */
import type { Context } from '@tidemark/reports/context'
import { answer, type Question, type Reply } from '@tidemark/server/answer'
import { reopenIfReplaced } from '@tidemark/store/database'
import { openContext, openStore } from './open-index.ts'
import type { Setup } from './setup.ts'

/** A process is only ever sent one setup. */
export type Errand = { setup: Setup; question: Question }

let context: Context | undefined

async function run({ setup, question }: Errand): Promise<Reply> {
  context ??= await openContext(setup, openStore(setup))
  context.store = reopenIfReplaced(context.store, setup.indexer)
  return answer(context, question)
}

process.on('message', (errand: Errand) => {
  void run(errand)
    .catch((error: Error): Reply => ({ statusCode: 500, message: error.message }))
    // The server may have gone meanwhile.
    .then((reply) => process.send?.(reply, () => {}))
})
