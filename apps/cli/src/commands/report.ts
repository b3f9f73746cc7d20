import { FlooredFilter } from '@tidemark/contract/pages/overview'
import { ask } from '@tidemark/reports/context'
import { gatherAnswers, toReport } from '@tidemark/reports/report'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { print, printJson } from '../terminal/output.ts'
import { describeReport } from '../terminal/report.ts'

export async function runReport(flags: FilterFlags & { json?: true }): Promise<void> {
  const { context, filter } = await prepareQuestion(flags, 'second')
  const answers = ask(context, gatherAnswers, FlooredFilter.parse(filter))
  if (flags.json) printJson(toReport(answers))
  else print(describeReport(answers))
}
