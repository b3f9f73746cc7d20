import { Link } from '@tanstack/react-router'
import type { Saving } from '@tidemark/contract/savings'
import { LEAST_SAVING } from '@tidemark/contract/savings-words'
import type { Changes } from '@tidemark/contract/window'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { Explain } from '../../components/explain.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { useFilter } from '../../url/filter.ts'
import { CarrySpendStat, RereadRateStat } from '../window/carry-stats.tsx'

const HEIGHT_PX = 150

function SavingItem({ id, title, evidence, remedy, paste, saving, page, section, topic }: Saving): ReactNode {
  const path: string = `/${page}`
  return (
    <li className="min-w-0 max-md:not-first:border-t max-md:not-first:pt-4 md:not-first:border-l md:not-first:pl-6">
      <p className="text-xl font-semibold">
        <MoneyFigure money={saving} /> <Explain topic={topic} />
      </p>
      <h3 className="mt-1 font-semibold">
        <Link to={path} hash={section} className="link">
          {title}
        </Link>
      </h3>
      <p className="mt-1">{evidence}</p>
      <p className="mt-2 text-xs text-muted">{remedy}</p>
      {id === 'threshold' && paste && (
        <div className="mt-2 text-xs">
          <Command command={paste} />
        </div>
      )}
    </li>
  )
}

export function SavingsSection(): ReactNode {
  const query = useApi<Changes>('changes', useFilter())
  return (
    <Card
      title="What to change first"
      note="What each change would have saved, at list price. They overlap, so they do not add up."
    >
      <Loaded query={query} what="the changes" height={HEIGHT_PX}>
        {({ savings, caveat, carry }) => (
          <div className="grid gap-6 lg:grid-cols-[minmax(0,1fr)_13rem]">
            {savings.length > 0 ? (
              <div>
                <ol className="grid gap-4 md:auto-cols-fr md:grid-flow-col md:gap-6">
                  {savings.map((saving) => (
                    <SavingItem key={saving.id} {...saving} />
                  ))}
                </ol>
                {caveat && <p className="mt-4 text-xs text-muted">{caveat}</p>}
              </div>
            ) : carry.pendingSessionCount > 0 ? (
              <EmptyState title="Still analysing your sessions" />
            ) : caveat ? (
              <EmptyState
                title={carry.spend.usd === null ? 'Nothing to go by' : 'No change found in what has a price'}
              >
                {caveat}
              </EmptyState>
            ) : (
              <EmptyState title="Nothing worth changing">
                No safe change would have saved {LEAST_SAVING}.
              </EmptyState>
            )}
            <dl className="grid grid-cols-2 content-start gap-4 max-lg:border-t max-lg:pt-4 lg:grid-cols-1 lg:border-l lg:pl-6">
              <CarrySpendStat carry={carry} />
              <RereadRateStat carry={carry} />
            </dl>
          </div>
        )}
      </Loaded>
    </Card>
  )
}
