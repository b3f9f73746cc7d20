import { Link, useNavigate } from '@tanstack/react-router'
import type { DayRow, Overview } from '@tidemark/contract/pages/overview'
import { formatMoney, formatUsd, shownUsd } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { COLORS } from '../../charts/chart-style.ts'
import { DailyBars, type DailySeries } from '../../charts/daily-bars.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { Stat } from '../../components/stat.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { useAutomatedOfSpend } from '../../report/automated.tsx'
import { SpendLink } from '../sessions/spend-link.tsx'
import { filterOfDay, useOverview } from './queries.ts'

const CHART_HEIGHT = 208

const SERIES: DailySeries<DayRow>[] = [
  {
    label: 'Spend',
    color: COLORS.rest,
    value: ({ spend }) => spend.usd,
    text: ({ spend }) => formatMoney(spend),
  },
  {
    label: 'Cost of compactions',
    color: COLORS.round,
    value: ({ bill }) => shownUsd(bill),
    text: ({ bill }) => formatMoney(bill),
  },
]

export function SpendSection(): ReactNode {
  return (
    <FoldedCard title="Spend by day">
      <Loaded query={useOverview()} what="the spend" height={272}>
        {(overview) => <Spend {...overview} />}
      </Loaded>
    </FoldedCard>
  )
}

function Spend({ spend, bill, days }: Overview): ReactNode {
  const automated = useAutomatedOfSpend()
  const navigate = useNavigate()
  return (
    <>
      <dl className="flex flex-wrap gap-x-6 gap-y-2 sm:gap-x-12">
        <Stat label="Spend" color={COLORS.rest} topic="spend">
          <SpendLink search={{ sort: 'cost' }}>
            <MoneyFigure money={spend} />
          </SpendLink>
        </Stat>
        <Stat label="Cost of compactions" color={COLORS.round} topic="cost-of-a-compaction">
          <FigureLink to="/rounds" search={{ sort: 'bill' }}>
            <MoneyFigure money={bill} reason="they are unpriced or not recorded" />
          </FigureLink>
        </Stat>
      </dl>
      {days.some((day) => day.spend.usd) ? (
        <DailyBars
          label="Spend by day"
          days={days}
          series={SERIES}
          formatTick={(usd) => formatUsd(usd).replace(/\.00$/, '')}
          height={CHART_HEIGHT}
          onOpen={(day) =>
            void navigate({
              to: '/sessions',
              search: { ...filterOfDay(days, day), sort: 'cost', automated },
            })
          }
        />
      ) : (
        <EmptyState title="No priced requests" height={CHART_HEIGHT}>
          <Link to="/sources" className="link">
            Sources
          </Link>{' '}
          lists the models that have no price.
        </EmptyState>
      )}
    </>
  )
}
