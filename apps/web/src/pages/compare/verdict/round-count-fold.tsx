import type { Cohort } from '@tidemark/contract/pages/compare'
import { OUTCOMES } from '@tidemark/contract/v1/enums'
import { toOutcomeCell } from '@tidemark/contract/words/compare-tables'
import type { ReactNode } from 'react'
import { CountLink, FigureLink } from '../../../components/figure-link.tsx'
import { FoldedCard } from '../../../components/fold.tsx'
import { RUNGS } from '../../../components/outcome-badge.tsx'
import { type Column, numberColumn, Table } from '../../../components/table.tsx'
import type { SessionsSearch } from '../../sessions/search.ts'
import { Footnote } from '../notes.tsx'

export function cohortSearch({ minRounds, maxRounds }: Cohort): SessionsSearch {
  return { comparable: true, minRounds: minRounds || undefined, maxRounds: maxRounds ?? undefined }
}

const COLUMNS: Column<Cohort>[] = [
  { header: 'Compactions', className: 'whitespace-nowrap', cell: ({ label }) => label },
  numberColumn('Sessions', (cohort) => (
    <CountLink to="/sessions" search={cohortSearch(cohort)} count={cohort.sessionCount} />
  )),
  ...OUTCOMES.slice(1).map((outcome) => ({
    header: RUNGS[outcome].label,
    isNumeric: true,
    cell: (cohort: Cohort) =>
      cohort.sessionCount > 0 && (
        <FigureLink to="/sessions" search={{ ...cohortSearch(cohort), minOutcome: outcome }}>
          {toOutcomeCell(cohort, outcome).text}
        </FigureLink>
      ),
  })),
]

export function RoundCountFold({ cohorts }: { cohorts: Cohort[] }): ReactNode {
  return (
    <FoldedCard title="Outcomes by number of compactions">
      <Table label="Outcomes by number of compactions" columns={COLUMNS} rows={cohorts} />
      <Footnote>
        Sessions with that outcome or a higher one, not adjusted for length. Under 5 sessions get counts
        instead of shares.
      </Footnote>
    </FoldedCard>
  )
}
