import type { JudgedChange, MeasureChange } from '@tidemark/contract/pages/helped'
import { formatEnds } from '@tidemark/contract/words/compare'
import { formatCount } from '@tidemark/contract/words/format'
import { describeSides, MEASURE_WORDS, orUnknown } from '@tidemark/contract/words/helped'
import { viewHelped } from '@tidemark/reports/advisor/helped/helped'
import { ask } from '@tidemark/reports/context'
import { prepareQuestion } from '../open-index.ts'
import type { SharedFlags } from '../setup.ts'
import { alignRows, keepOnLine, print } from '../terminal/output.ts'

const formatDay = (at: string): string => new Date(at).toLocaleDateString('en-US', { dateStyle: 'medium' })

function describeMeasure({ measure, before, after, change, promised }: MeasureChange): [string, string] {
  const words = MEASURE_WORDS[measure]
  const parts = [
    `${orUnknown(before, words.level)} → ${orUnknown(after, words.level)}`,
    change ? `like for like ${words.change(change.value)} (${formatEnds(change, words.change)})` : [],
    promised === null ? [] : `promised ${words.change(promised)}`,
  ]
  return [words.name, parts.flat().join(', ')]
}

function describe(judged: JudgedChange): string {
  const { title, project, from, to, headline, meaning, counts, measures, caveats } = judged
  const period = to ? `${formatDay(from)} to ${formatDay(to)}` : `since ${formatDay(from)}`
  const isCompared = judged.afterSessionCount > 0
  const rows = [
    ...counts.map(({ label, value, note }): [string, string] => [
      label,
      `${formatCount(value)}${note && ` (${note})`}`,
    ]),
    ...(isCompared ? measures.map(describeMeasure) : []),
  ]
  return [
    keepOnLine(`${title}${project ? ` (${project})` : ''}, ${period}`),
    `${headline} ${meaning}`.trim(),
    ...(rows.length > 0 ? [alignRows(rows)] : []),
    ...(isCompared ? [describeSides(judged)] : []),
    ...caveats,
  ].join('\n')
}

export async function runHelped({ dataDir, source }: SharedFlags): Promise<void> {
  const { context } = await prepareQuestion({ dataDir, source }, 'second')
  const { headline, changes } = ask(context, viewHelped, {})
  const judged = changes.flatMap(({ id }) => ask(context, viewHelped, { change: id }).judged ?? [])
  print(judged.map(describe).join('\n\n') || headline)
}
