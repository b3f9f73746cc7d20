import type { Cost } from '@tidemark/contract/pages/cost'
import { REBUILD_CAUSE_WORDS, REBUILD_MEANING } from '@tidemark/contract/words/cost'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { CauseChooser } from '../../components/cause-chooser.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { EmptyPanel, Loaded } from '../../components/states.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import { CauseCard } from './cause-card.tsx'
import { CostFrame } from './cost-frame.tsx'
import { Quantity, useSize } from './quantity.tsx'
import { RebuildsOfCause } from './rebuild-list.tsx'
import type { CostSearch } from './search.ts'
import { useCost, useCostSearch, useHeadlines } from './use-cost.ts'

function Causes({ causes, unseenSessionCount }: Cost): ReactNode {
  const [search, changeSearch, sizeOf] = [useCostSearch(), useChangeSearch<CostSearch>(), useSize()]
  const sorted = causes.toSorted((a, b) => sizeOf(b.cost) - sizeOf(a.cost))
  const chosen = sorted.find(({ cause }) => cause === search.cause) ?? sorted[0]
  const meaning =
    unseenSessionCount === 0
      ? REBUILD_MEANING
      : `${REBUILD_MEANING} Leaves out ${countOf(unseenSessionCount, 'session')} whose cache use is unknown.`
  if (!chosen) return <EmptyPanel title="No rebuilds are recorded">{meaning}</EmptyPanel>
  return (
    <>
      <CauseChooser
        title="Cache rebuilds by cause"
        note={meaning}
        topic="cache-rebuilds"
        bars={sorted.map(({ cause, rebuildCount, cost }) => ({
          id: cause,
          label: REBUILD_CAUSE_WORDS[cause].label,
          note: `×${formatCount(rebuildCount)}`,
          size: sizeOf(cost),
          figure: <Quantity amount={cost} />,
        }))}
        look="border border-dashed border-cache-miss bg-cache-miss-soft"
        chosen={chosen.cause}
        onChoose={(cause) => changeSearch({ cause })}
      >
        <CauseCard {...chosen} />
      </CauseChooser>
      <FoldedCard
        title="Every rebuild with this cause"
        startsOpen={(search.sort ?? search.offset) !== undefined}
      >
        <RebuildsOfCause cause={chosen.cause} />
      </FoldedCard>
    </>
  )
}

export function RebuildsView(): ReactNode {
  const query = useCost()
  return (
    <CostFrame query={query} headline={useHeadlines()?.rebuilds}>
      <Loaded query={query} what="the causes" height={440}>
        {(cost) => <Causes {...cost} />}
      </Loaded>
    </CostFrame>
  )
}
