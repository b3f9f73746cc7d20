import { countOf, formatCount, formatShare } from '@tidemark/contract/format'
import type { Memory } from '@tidemark/contract/memory'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Explain } from '../../components/explain.tsx'
import { Loaded } from '../../components/states.tsx'
import { ConsequenceList, REPEATS_NOTE, RepeatsTable } from '../../ledger/consequences.tsx'
import { FateLegend } from '../../ledger/fate-marks.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { useFilter } from '../../url/filter.ts'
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

function KeptSoFar({ generations }: { generations: Memory['byGeneration'] }): ReactNode {
  const shares = generations.flatMap(({ keptSoFarShare }, index) =>
    keptSoFarShare === null ? [] : `~${formatShare(keptSoFarShare)} after ${countOf(index + 1, 'round')}`,
  )
  return (
    shares.length > 1 && (
      <p className="border-t pt-3">Of all that went in, that leaves whole {shares.join(', ')}.</p>
    )
  )
}

function Survivals({ memory }: { memory: Memory }): ReactNode {
  const { byKind, byGeneration, byAge, byTrigger, repeats, examples } = memory
  if (byKind.length === 0) return null
  return (
    <>
      <SurvivalCard
        title="What survives a round"
        note={
          <>
            Each fact in the first round that it meets. Fates are estimated by matching words, so a loose
            paraphrase can pass for a loss.
            <Explain topic="fates" />
          </>
        }
        header="Kind"
        rows={byKind}
        actions={<FateLegend />}
      />
      <div className="grid gap-6 lg:grid-cols-2">
        <SurvivalCard
          title="A summary of a summary"
          note="Of the facts that reached each round without being said again."
          header="Generation"
          rows={byGeneration}
        >
          <KeptSoFar generations={byGeneration} />
        </SurvivalCard>
        <SurvivalCard
          title="Old against recent"
          note="By the requests between a fact's last mention and its first round."
          header="Age"
          rows={byAge}
        />
      </div>
      <SurvivalCard
        title="Manual against automatic"
        note="You choose when to compact by hand, so a gap can come from the moment as much as from the command."
        header="Trigger"
        rows={byTrigger}
      />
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
        <ConsequenceList consequences={examples} />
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
    </ReportPage>
  )
}
