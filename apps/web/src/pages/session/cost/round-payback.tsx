import type { Payback } from '@tidemark/contract/pages/rounds'
import type { PaybackCurve } from '@tidemark/contract/pages/what-if'
import { countOf, formatCount, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { ReferenceArea } from 'recharts'
import { COLORS, ESTIMATE_DASH, X_AXIS } from '../../../charts/chart-style.ts'
import { Explain } from '../../../components/explain.tsx'
import { MoneyFigure } from '../../../components/figure.tsx'
import { Loaded } from '../../../components/states.tsx'
import type { LaneRound } from '../rounds/listed-rounds.ts'
import { useSessionPart } from '../route.tsx'
import { RunningCostChart } from './running-cost-chart.tsx'

const CHART_HEIGHT_PX = 260

function verdictOf({ requestCount, breakEvenRequests, moreRequests, fullAtRequests }: Payback): string {
  const requests = countOf(requestCount, 'request')
  if (breakEvenRequests === 1) return 'Paid back at once'
  if (breakEvenRequests !== null)
    return `Paid back at request ~${formatCount(breakEvenRequests)} of ${formatCount(requestCount)}`
  if (fullAtRequests !== null) return 'Not paid back, as the saving stopped at the window'
  if (moreRequests === null) return 'Never pays back'
  return `Not paid back in ${requests}; ~${formatCount(moreRequests)} more were needed`
}

function roomOf({ windowTokens, fullAtRequests }: Payback): string {
  const window = `a ~${formatTokens(windowTokens)} window`
  if (fullAtRequests === null) return `Continuing would have fitted in ${window}.`
  return `The saving stops at request ~${formatCount(fullAtRequests)}, where continuing would have filled ${window}.`
}

/** What the session spent from a round on, against the same session continued without it. */
export function RoundPayback({ round }: { round: LaneRound }): ReactNode {
  const { recordId, payback } = round
  const query = useSessionPart<PaybackCurve>('payback', { recordId }, payback !== null)
  if (!payback) {
    return (
      <p className="pb-2 text-muted">Whether it paid back is unknown. {round.unknown.breakEvenRequests}</p>
    )
  }
  return (
    <div className="grid gap-x-12 gap-y-4 pb-2 lg:grid-cols-3">
      <div className="min-w-0 lg:col-span-2">
        <h3 className="mb-2 font-semibold">
          {verdictOf(payback)}
          <Explain topic="break-even" />
        </h3>
        <Loaded query={query} what="the payback" height={CHART_HEIGHT_PX}>
          {(curve) => <PaybackChart curve={curve} payback={payback} />}
        </Loaded>
      </div>
      <div>
        <dl className="*:flex *:items-baseline *:justify-between *:gap-4">
          <div className="font-semibold">
            <dt>Net saving</dt>
            <dd className="text-xl">
              <MoneyFigure money={round.net} />
            </dd>
          </div>
          <div>
            <dt className="text-muted">
              Re-sending saved
              <Explain topic="what-it-saved" />
            </dt>
            <dd>
              <MoneyFigure money={round.saved} />
            </dd>
          </div>
          <div>
            <dt className="text-muted">
              Files re-read, to edit or not
              <Explain topic="re-reading" />
            </dt>
            <dd className="tabular-nums">{formatCount(payback.rereadFileCount)}</dd>
          </div>
        </dl>
        <p className="mt-4">{roomOf(payback)}</p>
      </div>
    </div>
  )
}

function PaybackChart({ curve, payback }: { curve: PaybackCurve; payback: Payback }): ReactNode {
  const { spentUsd, continuedUsd } = curve
  const { breakEvenRequests, fullAtRequests } = payback
  const breakEven = { crossoverRequests: breakEvenRequests, crossoverLabel: 'Break-even' }
  const lastRequest = Math.max(1, spentUsd.length - 1)
  return (
    <RunningCostChart
      label="Money spent since the compaction, against continuing without it"
      axisLabel="Requests since the compaction"
      lines={[
        { label: 'Continued', color: COLORS.context, dash: ESTIMATE_DASH, usd: continuedUsd },
        { label: 'Spent', color: COLORS.round, usd: spentUsd, ...breakEven },
      ]}
      lastRequest={lastRequest}
      height={CHART_HEIGHT_PX}
    >
      {fullAtRequests !== null && (
        <ReferenceArea
          x1={fullAtRequests - 0.5}
          x2={lastRequest}
          fill={COLORS.rest}
          fillOpacity={0.12}
          label={
            fullAtRequests < 0.7 * lastRequest && {
              ...X_AXIS.tick,
              value: 'Window full',
              position: 'insideTopLeft',
            }
          }
        />
      )}
    </RunningCostChart>
  )
}
