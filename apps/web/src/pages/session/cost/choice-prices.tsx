import type { ChoiceView } from '@tidemark/contract/pages/what-if'
import { formatCount, formatDuration, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Explain } from '../../../components/explain.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { describeHabits } from '../../cost/describe-habits.ts'
import { useSessionPart } from '../route.tsx'
import { OutlookPanel } from './outlook-panel.tsx'

const MIN_SHOWN_REQUESTS = 20
const USUAL_SHOWN_REQUESTS = 100

/** The prices of the three ways to go on. It names no winner, since the advice weighs more than price. */
export function ChoicePrices(): ReactNode {
  const query = useSessionPart<ChoiceView>('choice')
  return (
    <>
      <p className="mb-4 text-muted">
        Estimated list prices only. The advice above also weighs the room left, earlier compactions, and
        whether the work is at a pause.
        <Explain topic="continue-compact-or-start-fresh" />
      </p>
      <Loaded query={query} what="the prices" height={480}>
        {(choice) => <Outlooks choice={choice} />}
      </Loaded>
    </>
  )
}

function describeThreshold({ thresholdTokens, isSwitchedOff, windowTokens }: ChoiceView): string {
  if (thresholdTokens !== null) return `Auto-compaction fires at ~${formatTokens(thresholdTokens)}.`
  const reason = isSwitchedOff ? 'Auto-compaction is switched off' : 'Where auto-compaction fires is unknown'
  return windowTokens === null
    ? `${reason}, and the window’s size is not known, so continuing is priced as if it never filled.`
    : `${reason}, so a compaction is assumed when the window of ${formatTokens(windowTokens)} is full.`
}

function Outlooks({ choice }: { choice: ChoiceView }): ReactNode {
  const { outlooks, remaining } = choice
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
            : 'You have too few finished sessions to tell how many requests are to come.'}{' '}
          Each request adds ~{formatTokens(choice.growthTokens)} tokens. {describeThreshold(choice)}
        </p>
        <p>
          {describeHabits(choice.habits)} A fresh start needs a handoff note and twice the re-reading.
          Assumed: the same work and quality either way, no later breaks, and your time free.
        </p>
      </div>
    </>
  )
}
