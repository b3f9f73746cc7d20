import type { Compare } from '@tidemark/contract/pages/compare'
import type { MeasureEffect } from '@tidemark/contract/pages/fair'
import {
  describeRoundsLeftOut,
  formatEnds,
  formatRate,
  formatRateGap,
  MEASURE_NAMES,
} from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { FoldedCard } from '../../../components/fold.tsx'
import { type Column, numberColumn, Table } from '../../../components/table.tsx'
import { Footnote, SessionsLeftOut } from '../notes.tsx'

const ratesOf =
  (side: 'rounds' | 'controls') =>
  ({ ratesPer100: rates }: MeasureEffect): ReactNode =>
    rates && `${formatRate(rates[`${side}Before`])} → ${formatRate(rates[`${side}After`])}`

const COLUMNS: Column<MeasureEffect>[] = [
  { header: 'Per 100 calls', cell: ({ measure }) => MEASURE_NAMES[measure].label },
  numberColumn('Across a compaction', ratesOf('rounds')),
  numberColumn('Other sessions', ratesOf('controls')),
  numberColumn(
    'Difference, 95% interval',
    ({ effectPer100: effect }) =>
      effect && `${formatRateGap(effect.value)} (${formatEnds(effect, formatRateGap)})`,
  ),
]

export function MethodFold({ compare: { fair, leftOut } }: { compare: Compare }): ReactNode {
  const [leading] = fair
  const judged = leading?.measures.filter(({ perRound }) => perRound) ?? []
  const roundsLeftOut = leading && describeRoundsLeftOut(leading.leftOut)
  return (
    <FoldedCard title="How this is worked out">
      <div className="grid max-w-3xl gap-2">
        <p>
          Typical means the median. Outcomes at like length set each compacted session beside uncompacted ones
          with about as many requests.
        </p>
        <p>
          A change is the 20 tool calls after a compaction against those before it, less the same change in
          other sessions that got as far. A file revisit is a read of a file that the session has read before.
          With too few to judge, you get the plain counts in equally many calls on each side.
        </p>
        <p>
          This shows what follows a compaction, not what it causes. It misses harm that comes later or raises
          no error, and commits made outside a session.
        </p>
        {leading && !leading.isJudged && <p>{leading.sentence}</p>}
        {judged.map(({ measure, caveat }) => caveat && <p key={measure}>{caveat}</p>)}
      </div>
      {judged.length > 0 && <Table label="Rates" columns={COLUMNS} rows={judged} />}
      {roundsLeftOut && <Footnote>{roundsLeftOut}</Footnote>}
      <SessionsLeftOut {...leftOut} />
    </FoldedCard>
  )
}
