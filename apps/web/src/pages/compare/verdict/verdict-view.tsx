import type { Compare } from '@tidemark/contract/pages/compare'
import { NO_CAUSE } from '@tidemark/contract/words/compare-tables'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../../api/use-api.ts'
import { COLORS } from '../../../charts/chart-style.ts'
import { FoldedCard } from '../../../components/fold.tsx'
import { Loaded } from '../../../components/states.tsx'
import { CompareFrame } from '../compare-frame.tsx'
import { OtherAgents } from '../notes.tsx'
import { SidesTable } from '../sides-table.tsx'
import { Chains } from './chains.tsx'
import { ChangesCard } from './changes-card.tsx'
import { ComparisonsFold } from './comparisons-fold.tsx'
import { MethodFold } from './method-fold.tsx'
import { cohortSearch, RoundCountFold } from './round-count-fold.tsx'

export function VerdictView(): ReactNode {
  const query = useReport<Compare>('compare')
  const compare = query.data
  return (
    <CompareFrame
      title="Compare"
      query={query}
      advice={compare?.advice}
      sample={compare && `${countOf(compare.sessionCount, 'session')} fit to compare`}
    >
      <Loaded query={query} what="the comparison" height={420}>
        {(loaded) => <VerdictCards compare={loaded} />}
      </Loaded>
    </CompareFrame>
  )
}

function VerdictCards({ compare }: { compare: Compare }): ReactNode {
  const { compacted, uncompacted, gaps, fair, byRounds } = compare
  const sides = [
    { ...compacted, color: COLORS.round, search: cohortSearch(compacted) },
    { ...uncompacted, color: COLORS.rest, search: cohortSearch(uncompacted) },
  ]
  return (
    <>
      <SidesTable sides={sides} gaps={gaps} caution={NO_CAUSE} />
      <ChangesCard compare={compare} />
      <ComparisonsFold compare={compare} />
      <RoundCountFold cohorts={byRounds} />
      <FoldedCard title="Handing off against compacting">
        <Chains />
      </FoldedCard>
      <OtherAgents agents={fair.slice(1)} />
      <MethodFold compare={compare} />
    </>
  )
}
