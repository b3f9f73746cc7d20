import type { Memory } from '@tidemark/contract/pages/memory'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useFacets, useReport } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Explain } from '../../components/explain.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { REPEATS_NOTE, RepeatsTable } from '../../quotations/consequences.tsx'
import { FateLegend } from '../../quotations/fate-marks.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { PinsCard } from './pins-card.tsx'
import { SearchCard } from './search-card.tsx'
import { SurvivalTable } from './survival-table.tsx'

function describeSample(
  { roundCount, unreadableRoundCount, keptListRoundCount, pendingRoundCount }: Memory,
  isPooled = false,
): string {
  const uncheckedCount = unreadableRoundCount - keptListRoundCount
  return [
    countOf(roundCount - uncheckedCount - pendingRoundCount, 'compaction'),
    keptListRoundCount > 0 &&
      `${formatCount(keptListRoundCount)} with an unreadable summary, checked for your messages only`,
    uncheckedCount > 0 && `${formatCount(uncheckedCount)} more whose summary cannot be read`,
    pendingRoundCount > 0 &&
      `${formatCount(pendingRoundCount)} still being analysed${isPooled ? ' or synced' : ''}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function Details({ byGeneration, repeats }: Memory): ReactNode {
  return (
    <>
      {byGeneration.length > 1 && (
        <FoldedCard title="What a summary of a summary keeps">
          <SurvivalTable header="Compaction" rows={byGeneration} />
        </FoldedCard>
      )}
      <FoldedCard title="What was done twice">
        <p className="max-w-3xl text-xs text-muted">
          {REPEATS_NOTE}
          <Explain topic="consequences" />
        </p>
        <RepeatsTable repeats={repeats} />
      </FoldedCard>
    </>
  )
}

export function MemoryPage(): ReactNode {
  const query = useReport<Memory>('memory')
  const isPooled = useFacets().data?.isPooled
  const memory = query.data
  return (
    <ReportPage
      title="Memory"
      query={query}
      sample={memory && memory.roundCount > 0 && describeSample(memory, isPooled)}
    >
      <SearchCard />
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <Card title="What summaries keep" actions={<FateLegend />}>
          <Loaded query={query} what="what survives" height={560}>
            {({ byKind }) =>
              byKind.length === 0 ? (
                <EmptyState title="No summary to check" height={160} />
              ) : (
                <SurvivalTable header="Kind" rows={byKind} />
              )
            }
          </Loaded>
          <p className="border-t pt-3 text-xs text-muted">
            Estimated by matching words, at each fact's first compaction.
            {memory?.keptListRoundCount ? ' A message that stayed beside a summary counts as in it.' : ''}
            <Explain topic="fates" />
          </p>
        </Card>
        <PinsCard />
      </div>
      {memory && memory.byKind.length > 0 && <Details {...memory} />}
    </ReportPage>
  )
}
