import type { OwnCohorts } from '@tidemark/contract/pages/compare'
import type { Interval } from '@tidemark/contract/v1/common'
import { formatRate, formatRateGap, MEASURE_NAMES } from '@tidemark/contract/words/compare'
import { formatPoints } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Unknown } from '../../../components/figure.tsx'
import { RUNGS } from '../../../components/outcome-badge.tsx'
import { type Column, numberColumn, Table } from '../../../components/table.tsx'
import { Estimate } from '../intervals.tsx'
import { Footnote } from '../notes.tsx'

const rate = (per100: number | null): ReactNode =>
  per100 === null ? <Unknown reason="under 8 sessions with a call" /> : formatRate(per100)

function gapCell(gap: Interval | null, format: (value: number) => string): ReactNode {
  return <Estimate interval={gap} format={format} reason="too few sessions or events" />
}

const OUTCOME_COLUMNS: Column<OwnCohorts['gaps'][number]>[] = [
  { header: 'This outcome or higher', cell: ({ rung }) => RUNGS[rung].label },
  numberColumn('All sessions', ({ raw }) => gapCell(raw, formatPoints)),
  numberColumn('At like length', ({ adjusted }) => gapCell(adjusted, formatPoints)),
]

const RATE_COLUMNS: Column<OwnCohorts['rates'][number]>[] = [
  { header: 'Per 100 calls', cell: ({ measure }) => MEASURE_NAMES[measure].label },
  numberColumn('Cohort A', ({ firstPer100 }) => rate(firstPer100)),
  numberColumn('Cohort B', ({ secondPer100 }) => rate(secondPer100)),
  numberColumn('A minus B', ({ gapPer100 }) => gapCell(gapPer100, formatRateGap)),
]

export function GapTables({ found: { gaps, rates } }: { found: OwnCohorts }): ReactNode {
  return (
    <>
      <div className="grid items-start gap-x-12 gap-y-6 lg:grid-cols-2">
        <Table label="Gaps in outcomes" columns={OUTCOME_COLUMNS} rows={gaps} />
        <Table label="Rates by cohort" columns={RATE_COLUMNS} rows={rates} />
      </div>
      <Footnote>
        Gaps are A minus B, with 95% intervals; those in outcomes are percentage points. Commits made outside
        a session are invisible.
      </Footnote>
    </>
  )
}
