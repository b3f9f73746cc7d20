/** The sessions in scope, ready to be replayed. */
import { thresholdFloor } from '@tidemark/analysis/choice'
import { type Growth, type PricedGrowth, type Sweep, sweepThresholds } from '@tidemark/analysis/replay'
import type { Habits } from '@tidemark/contract/what-if'
import { GROWTH } from '@tidemark/store/findings/growth'
import { querySessions } from '@tidemark/store/queries'
import { isInScope, type Scope } from '@tidemark/store/scope'
import { READERS, type Reader } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { loadHabits } from './habits.ts'
import { findTariff } from './tariffs.ts'

/** Among them are those of windows of 200k, 400k and 1M, less the 33k that is usually kept in reserve. */
const THRESHOLDS_TOKENS = [80, 100, 120, 140, 167, 200, 267, 367, 567, 967].map(
  (thousands) => thousands * 1000,
)
/** Counted back from the latest session in scope. */
const RECENT_MS = 30 * 86_400_000

type Traced = { agent: string; endedAtMs: number; growth: Growth; prices: PricedGrowth['prices'] | null }

type Priced = { sessions: PricedGrowth[]; unpricedSessionCount: number }

export type Replays = {
  all: Priced
  /** What `sweep` covers: the sessions of `readers`, or all if there are none. */
  swept: Priced
  /** The agents in scope whose threshold can be set. */
  readers: Reader[]
  unsettableSessionCount: number
  floorTokens: number
  habits: Habits
  sweep: Sweep
}

function loadTraced(context: Context, scope: Scope): Traced[] {
  const sessions = querySessions(context.store, scope)
  const growthOf = GROWTH.keep(context.store, sessions)
  return sessions.flatMap((session) => {
    const { agent, endedAtMs } = session
    const growth = growthOf(session)
    if (!growth?.legs.some((leg) => isInScope(leg, scope))) return []
    const prices = growth.legs.flatMap((leg) => {
      const tariff = findTariff(context.prices, leg)
      return tariff ? { tariff, isCounted: isInScope(leg, scope) } : []
    })
    return {
      agent,
      endedAtMs: endedAtMs ?? 0,
      growth,
      prices: prices.length === growth.legs.length ? prices : null,
    }
  })
}

function keepPriced(traced: Traced[]): Priced {
  const sessions = traced.flatMap(({ growth, prices }) => (prices ? { growth, prices } : []))
  return { sessions, unpricedSessionCount: traced.length - sessions.length }
}

/** One setting governs every session, priced or not, so it has to suit the one that starts largest. */
function findFloor(traced: Traced[], habits: Habits): number {
  const latestMs = traced.reduce((latest, { endedAtMs }) => Math.max(latest, endedAtMs), 0)
  return traced
    .filter(({ endedAtMs }) => endedAtMs >= latestMs - RECENT_MS)
    .reduce((floor, { growth }) => Math.max(floor, thresholdFloor(growth.baselineTokens, habits)), 0)
}

/** A session is replayed whole, and its requests count where they match the scope's model and dates. */
export function loadReplays(context: Context, scope: Scope): Replays {
  const traced = loadTraced(context, scope)
  const readers = READERS.filter(
    (reader) => reader.thresholdSetting !== undefined && traced.some(({ agent }) => agent === reader.agent),
  )
  const covered =
    readers.length === 0
      ? traced
      : traced.filter(({ agent }) => readers.some((reader) => reader.agent === agent))
  const swept = keepPriced(covered)
  const habits = loadHabits(context, scope.agent)
  return {
    all: keepPriced(traced),
    swept,
    readers,
    unsettableSessionCount: traced.length - covered.length,
    floorTokens: findFloor(covered, habits),
    habits,
    sweep: sweepThresholds(swept.sessions, habits, THRESHOLDS_TOKENS),
  }
}
