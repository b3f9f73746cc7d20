import { FlooredFilter } from '@tidemark/contract/pages/overview'
import { ask } from '@tidemark/reports/context'
import { BadQuery } from '@tidemark/reports/errors'
import { gatherAnswers, toReport } from '@tidemark/reports/report'
import { prepareQuestion } from '../open-index.ts'
import { print, printJson } from '../terminal/output.ts'
import { describeReport } from '../terminal/report.ts'
import { type ReportFileFlags, writeReportFile } from './report-file.ts'

export async function runReport(flags: ReportFileFlags & { json?: true; out?: string }): Promise<void> {
  if (flags.out !== undefined) return writeReportFile(flags.out, flags)
  if (flags.withNames) throw new BadQuery('--with-names is for a file. Add --out report.html.')
  const { context, filter } = await prepareQuestion(flags, 'second')
  const answers = ask(context, gatherAnswers, FlooredFilter.parse(filter))
  if (flags.json) printJson(toReport(answers))
  else print(describeReport(answers))
}
