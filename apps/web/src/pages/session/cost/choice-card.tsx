import { countOf, formatCount, formatDuration, formatTokens } from '@tidemark/contract/format'
import type { LaneView } from '@tidemark/contract/session'
import type { ChoiceView } from '@tidemark/contract/session-cost'
import { type ReactNode, useState } from 'react'
import { useApi } from '../../../api/use-api.ts'
import { Card } from '../../../components/card.tsx'
import { Explain } from '../../../components/explain.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { useChangeSearch } from '../../../url/filter.ts'
import { describeHabits } from '../../cost/describe-habits.ts'
import { useSessionPath, useSessionSearch } from '../route.tsx'
import type { SessionSearch } from '../search.ts'
import { OutlookPanel } from './outlook-panel.tsx'

const MIN_SHOWN_REQUESTS = 20
const USUAL_SHOWN_REQUESTS = 100

/** The three ways to go on from any request of the session's first lane. It opens at the latest. */
export function ChoiceCard({ lane }: { lane: LaneView }): ReactNode {
  const requestCount = lane.contextTokens.length
  const changeSearch = useChangeSearch<SessionSearch>()
  const { choice: inUrl } = useSessionSearch()
  // Browsers limit how often the address may change, so a drag reaches it only when it ends.
  const [dragged, setDragged] = useState<number>()
  const request = Math.min(Math.max(dragged ?? inUrl ?? requestCount, 1), requestCount)
  const query = useApi<ChoiceView>(`${useSessionPath()}/choice`, { requestIndex: request - 1 })
  const settle = (): void => {
    if (dragged !== undefined)
      changeSearch({ choice: dragged < requestCount ? dragged : undefined }, { replace: true })
  }
  if (dragged !== undefined && dragged === (inUrl ?? requestCount)) setDragged(undefined)
  const place = `Request ${formatCount(request)} of ${formatCount(requestCount)}, at ${formatTokens(lane.contextTokens[request - 1] ?? null)} tokens`

  return (
    <Card
      title="Continue, compact or start fresh"
      note={
        <>
          Estimated price of going on from one request, at list price{' '}
          <Explain topic="continue-compact-or-start-fresh" />
        </>
      }
    >
      <div className="mb-6 flex flex-wrap items-center gap-x-6 gap-y-2">
        <span className="min-w-64 tabular-nums">{place}</span>
        <input
          type="range"
          aria-label="Request to go on from"
          aria-valuetext={place}
          min={1}
          max={requestCount}
          value={request}
          onChange={({ target }) => setDragged(target.valueAsNumber)}
          onPointerUp={settle}
          onKeyUp={settle}
          onBlur={settle}
          className="h-6 min-w-48 grow accent-context"
        />
      </div>
      <Loaded query={query} what="the choice" height={480}>
        {(choice) => <Outlooks choice={choice} />}
      </Loaded>
    </Card>
  )
}

function describeThreshold({ thresholdTokens, isSwitchedOff, windowTokens }: ChoiceView): string {
  if (thresholdTokens !== null) return `Auto-compaction fires at ~${formatTokens(thresholdTokens)}.`
  const reason = isSwitchedOff ? 'Auto-compaction is switched off' : 'Where auto-compaction fires is unknown'
  return windowTokens === null
    ? `${reason}, and the window’s size is not known, so continuing is priced as if it never filled.`
    : `${reason}, so a round is assumed when the window of ${formatTokens(windowTokens)} is full.`
}

function Outlooks({ choice }: { choice: ChoiceView }): ReactNode {
  const { outlooks, remaining, followingCount } = choice
  if (!outlooks)
    return <EmptyState title="This model has no price">You can add one in config.json.</EmptyState>
  const forecasts = [outlooks.warm, outlooks.cold].flatMap((outlook) => Object.values(outlook.forecasts))
  const crossovers = forecasts.flatMap(({ crossoverRequests }) => crossoverRequests ?? [])
  // Close enough for the crossovers to show.
  const wanted =
    crossovers.length === 0
      ? USUAL_SHOWN_REQUESTS
      : Math.max(MIN_SHOWN_REQUESTS, Math.ceil(Math.max(...crossovers) / 5) * 10)
  const lastRequest = Math.min(wanted, outlooks.warm.forecasts.continue.costsUsd.length - 1)
  const shared = {
    lastRequest,
    topUsd: Math.max(...forecasts.map(({ costsUsd }) => costsUsd[lastRequest] ?? 0)),
    usualRequests: remaining?.median ?? null,
  }
  const lifetime = formatDuration(choice.cacheLifetimeMs).replace(/ 00\w$/, '')
  return (
    <>
      <div className="grid gap-x-12 gap-y-6 lg:grid-cols-2">
        <OutlookPanel
          {...shared}
          title="Warm cache"
          note={`going on within ${lifetime}`}
          outlook={outlooks.warm}
        />
        <OutlookPanel {...shared} title="Cold cache" note="once it has expired" outlook={outlooks.cold} />
      </div>
      <div className="mt-4 grid gap-x-12 gap-y-2 border-t pt-4 text-xs text-muted lg:grid-cols-2">
        <p>
          {remaining
            ? `Your finished sessions that got this far usually made ${formatCount(remaining.median)} more requests (10% to 90%: ${formatCount(remaining.low)} to ${formatCount(remaining.high)}); the expected prices are over that spread.`
            : 'You have too few finished sessions to tell how many requests are to come, so only the crossover is shown.'}
          {followingCount > 0 && ` This one made ${countOf(followingCount, 'more request')}.`} Each request
          adds ~{formatTokens(choice.growthTokens)} tokens. {describeThreshold(choice)}
        </p>
        <p>
          {describeHabits(choice.habits)} A fresh start needs a handoff note and twice the re-reading.
          Assumed: the same work and quality either way, no later breaks, and your time free.
        </p>
      </div>
    </>
  )
}
