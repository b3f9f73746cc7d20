import { countOf, formatCount } from '@tidemark/contract/format'
import type { Memory } from '@tidemark/contract/memory'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Explain } from '../../components/explain.tsx'
import { Loaded } from '../../components/states.tsx'
import { REPEATS_NOTE, RepeatsTable } from '../../ledger/consequences.tsx'
import { FateLegend } from '../../ledger/fate-marks.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { useFilter } from '../../url/filter.ts'
import { PinsCard } from './pins-card.tsx'
import { SearchCard } from './search-card.tsx'
import { SurvivalCard } from './survival-card.tsx'

function describeSample({ factCount, roundCount, unreadableRoundCount, pendingRoundCount }: Memory): string {
  return [
    `${countOf(factCount, 'fact')} from ${countOf(roundCount - unreadableRoundCount - pendingRoundCount, 'round')}`,
    unreadableRoundCount > 0 && `${formatCount(unreadableRoundCount)} more whose summary cannot be read`,
    pendingRoundCount > 0 && `${formatCount(pendingRoundCount)} still being analysed`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function Survivals({ memory }: { memory: Memory }): ReactNode {
  const { byKind, byGeneration, repeats } = memory
  if (byKind.length === 0) return null
  return (
    <>
      <SurvivalCard
        title="What summaries keep"
        note={
          <>
            Each fact at its first compaction. Words are matched, so a loose paraphrase can pass for a loss.
            <Explain topic="fates" />
          </>
        }
        header="Kind"
        rows={byKind}
        actions={<FateLegend />}
      />
      {byGeneration.length > 1 && (
        <SurvivalCard
          title="A summary of a summary"
          note="Of the facts that reached each round without being said again."
          header="Round"
          rows={byGeneration}
        />
      )}
      <Card
        title="What was done twice"
        note={
          <>
            {REPEATS_NOTE}
            <Explain topic="consequences" />
          </>
        }
      >
        <RepeatsTable repeats={repeats} />
      </Card>
    </>
  )
}

export function MemoryPage(): ReactNode {
  const query = useApi<Memory>('memory', useFilter())
  const memory = query.data
  return (
    <ReportPage
      title="Memory"
      query={query}
      headline={memory?.headline}
      period={memory?.period}
      sample={memory && memory.roundCount > 0 && describeSample(memory)}
    >
      <SearchCard />
      <Loaded query={query} what="what survives" height={640}>
        {(loaded) => <Survivals memory={loaded} />}
      </Loaded>
      <PinsCard />
    </ReportPage>
  )
}
