import type { Saving } from '@tidemark/contract/pages/savings'
import type { WhatIf } from '@tidemark/contract/pages/what-if'
import { countOf, formatCount, formatMoney, formatShare, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { Select } from '../../components/select.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import { HelpedLink } from '../advisor/advisor-tabs.tsx'
import { CostFrame } from './cost-frame.tsx'
import { describeHabits } from './describe-habits.ts'
import { Quantity } from './quantity.tsx'
import type { CostSearch } from './search.ts'
import { useCostSearch } from './use-cost.ts'
import { describeChange, WhatIfChart } from './what-if-chart.tsx'

function Change({ change: { evidence, remedy, paste } }: { change: Saving }): ReactNode {
  return (
    <div className="grid max-w-3xl gap-2">
      <p>
        {evidence} {remedy}
      </p>
      {paste && <Command command={paste} />}
      <HelpedLink paste={paste} />
    </div>
  )
}

export function WhatIfView(): ReactNode {
  const query = useReport<WhatIf>('what-if')
  const { change, otherChanges = [], notes = [] } = query.data?.recommendation ?? {}
  return (
    <CostFrame query={query} headline={query.data?.recommendation.headline}>
      {change && <Change change={change} />}
      {otherChanges.map((other) => (
        <FoldedCard key={other.title} title={`${other.title}: ${formatMoney(other.saving)} saved`}>
          <Change change={other} />
        </FoldedCard>
      ))}
      {notes.length > 0 && <p className="max-w-3xl text-muted">{notes.join(' ')}</p>}
      <Card
        title="Your sessions under other thresholds"
        note="To explore, not to follow: forgetting is not priced"
        topic="replay"
      >
        <Loaded query={query} what="the replay" height={560}>
          {(whatIf) => <Replay whatIf={whatIf} />}
        </Loaded>
      </Card>
      {query.data && query.data.thresholds.length > 0 && <Assumptions {...query.data} />}
    </CostFrame>
  )
}

function Replay({ whatIf }: { whatIf: WhatIf }): ReactNode {
  const { threshold } = useCostSearch()
  const changeSearch = useChangeSearch<CostSearch>()
  const { thresholds, current } = whatIf
  // It opens at the threshold that would change least.
  const [nearest] = thresholds.toSorted(
    (a, b) => Number(a.isBelowFloor) - Number(b.isBelowFloor) || Math.abs(a.change) - Math.abs(b.change),
  )
  const chosen = thresholds.find(({ thresholdTokens }) => thresholdTokens === threshold) ?? nearest
  if (!chosen)
    return (
      <EmptyState title="Nothing to replay">
        A replay needs recorded usage and a price for each model.
      </EmptyState>
    )
  const choose = (tokens: number): void => changeSearch({ threshold: tokens }, { replace: true })

  return (
    <div className="grid gap-x-12 gap-y-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <WhatIfChart
        whatIf={whatIf}
        chosen={chosen}
        onChoose={({ thresholdTokens }) => choose(thresholdTokens)}
      />
      <div className="min-w-0">
        <div className="flex items-center justify-between gap-4">
          <h3 className="font-semibold">Auto-compact at</h3>
          <Select
            label="Threshold"
            options={thresholds.map(({ thresholdTokens, isBelowFloor }) => ({
              value: thresholdTokens,
              label: `${formatTokens(thresholdTokens)} tokens${isBelowFloor ? ' (too low)' : ''}`,
            }))}
            value={chosen.thresholdTokens}
            onChange={choose}
          />
        </div>
        <dl className="mt-2 tabular-nums *:flex *:justify-between *:gap-4 *:border-t *:py-2 [&_dt]:text-muted">
          <div>
            <dt>Input cost</dt>
            <dd className="font-semibold">{describeChange(chosen.change)}</dd>
          </div>
          <div>
            <dt>In all</dt>
            <dd>
              <Quantity amount={chosen.cost} />{' '}
              <span className="text-muted">
                from <Quantity amount={current.cost} />
              </span>
            </dd>
          </div>
          <div>
            <dt>Compactions</dt>
            <dd>
              ~{formatCount(chosen.roundCount)}{' '}
              <span className="text-muted">from ~{formatCount(current.roundCount)}</span>
            </dd>
          </div>
          <div>
            <dt>Compacted three times</dt>
            <dd>
              ~{formatShare(chosen.thirdRoundShare)}{' '}
              <span className="text-muted">from ~{formatShare(current.thirdRoundShare)}</span>
            </dd>
          </div>
        </dl>
        {chosen.isBelowFloor && (
          <p className="mt-2 rounded-lg bg-wash p-4">
            Too low to set. A recent session needs ~{formatTokens(whatIf.floorTokens)} tokens, and would
            compact again and again. These figures leave that out.
          </p>
        )}
      </div>
    </div>
  )
}

function Assumptions({ habits, sessionCount, unpricedSessionCount }: WhatIf): ReactNode {
  return (
    <FoldedCard title="What this assumes">
      <ul className="grid list-disc gap-1 pl-4">
        <li>The work is the same under every threshold.</li>
        <li>{describeHabits(habits)}</li>
        <li>Breaks, other cache misses and compactions not known to be automatic stay where they were.</li>
        <li>
          It covers {countOf(sessionCount, 'session')}
          {unpricedSessionCount > 0 && `, and leaves out ${formatCount(unpricedSessionCount)} with no price`}.
        </li>
      </ul>
    </FoldedCard>
  )
}
