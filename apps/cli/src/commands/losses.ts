import { ask } from '@tidemark/reports/context'
import { listLosses } from '@tidemark/reports/memory/round-losses'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { describeLosses } from '../terminal/losses.ts'
import { print, printJson } from '../terminal/output.ts'

export async function runLosses(
  session: string | undefined,
  flags: FilterFlags & { json?: true },
): Promise<void> {
  const { context, filter } = await prepareQuestion(flags, 'second')
  const losses = ask(context, listLosses, { ...filter, session, folder: process.cwd() })
  if (flags.json) printJson(losses)
  else print(describeLosses(losses))
}
