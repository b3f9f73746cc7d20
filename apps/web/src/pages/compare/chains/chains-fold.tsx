import type { ChainComparison } from '@tidemark/contract/pages/chains'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useApi } from '../../../api/use-api.ts'
import { FoldedCard } from '../../../components/fold.tsx'
import { Loaded } from '../../../components/states.tsx'
import { useFilter } from '../../../url/filter.ts'
import { Footnote } from '../notes.tsx'
import { WorkTable } from './work-table.tsx'

function Chains(): ReactNode {
  const query = useApi<ChainComparison>('compare/chains', useFilter())
  return (
    <Loaded query={query} what="the handoffs" height={44}>
      {(comparison) => {
        const { headline, hasEnoughData, leftOut } = comparison
        const omitted = leftOut.map(({ chainCount, reason }) => `${countOf(chainCount, 'chain')} ${reason}`)
        return (
          <>
            <p>{headline}</p>
            {hasEnoughData && <WorkTable comparison={comparison} />}
            <Footnote>
              A chain is the sessions that continue one piece of work through a clear, a plan or a handoff.
              {hasEnoughData &&
                ' Gaps are handed-off work minus the row, in points, with 95% intervals. You choose when to hand off, so they show no cause.'}
              {omitted.length > 0 && ` Left out: ${omitted.join('; ')}.`}
            </Footnote>
          </>
        )
      }}
    </Loaded>
  )
}

export function ChainsFold(): ReactNode {
  return (
    <FoldedCard title="Handing off against compacting">
      <Chains />
    </FoldedCard>
  )
}
