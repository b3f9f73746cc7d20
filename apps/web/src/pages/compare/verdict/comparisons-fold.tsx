import type { Compare } from '@tidemark/contract/pages/compare'
import type { Contrast } from '@tidemark/contract/pages/fair'
import { ROUND_GROUP_NAMES } from '@tidemark/contract/words/compare'
import { type ComparisonRow, EXPLORATORY, listComparisons } from '@tidemark/contract/words/compare-tables'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { CountLink } from '../../../components/figure-link.tsx'
import { FoldedCard } from '../../../components/fold.tsx'
import { type Column, Table } from '../../../components/table.tsx'
import { Footnote } from '../notes.tsx'
import { useAgentFilter } from '../search.ts'

export function ComparisonsFold({ compare }: { compare: Compare }): ReactNode {
  const ofAgent = useAgentFilter(compare.fair[0]?.agent ?? '')
  const linkTo = ({ group, sessionCount }: Contrast['first']): ReactNode => (
    <CountLink
      to="/sessions"
      search={{ ...ofAgent, judged: group }}
      aria-label={`${countOf(sessionCount, 'session')} with ${ROUND_GROUP_NAMES[group]}`}
      count={sessionCount}
    />
  )
  const columns: Column<ComparisonRow>[] = [
    { header: 'Comparison', cell: ({ label }) => label },
    {
      header: 'Sessions',
      className: 'whitespace-nowrap',
      cell: ({ contrast }) =>
        contrast && (
          <>
            {linkTo(contrast.first)} and {linkTo(contrast.second)}
          </>
        ),
    },
    { header: 'Finding', cell: ({ finding }) => finding },
  ]
  return (
    <FoldedCard title="Manual against automatic, and more">
      <Table label="Comparisons" columns={columns} rows={listComparisons(compare)} />
      <Footnote>{EXPLORATORY}</Footnote>
    </FoldedCard>
  )
}
