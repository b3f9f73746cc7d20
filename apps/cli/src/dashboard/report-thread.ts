/** What a thread of `reports.ts` runs. */
import type { Question, Reply } from '@tidemark/server/answer'
import type { Setup } from '../setup.ts'
import { answerHere } from './answer-here.ts'

/** `isWithdrawn` is one byte of shared memory, which the server may set while the task waits for its turn. */
export type Task = { setup: Setup; question: Question; isWithdrawn: Uint8Array }

export default async function runTask({ setup, question, isWithdrawn }: Task): Promise<Reply> {
  if (Atomics.load(isWithdrawn, 0)) return { statusCode: 503, message: 'The question was withdrawn.' }
  return answerHere(setup, question)
}
