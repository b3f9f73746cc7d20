/** The sessions in scope, ready to be replayed. */
import { type Growth, type PricedGrowth, type SessionToday, thresholdFloor } from '@tidemark/analysis/cost'
import type { Habits } from '@tidemark/contract/pages/what-if'
import { GROWTH } from '@tidemark/store/findings'
import {
  isInScope,
  queryFindings,
  querySessions,
  type Scope,
  type StoredSession,
} from '@tidemark/store/queries'
import { type CompactionToday, readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { loadHabits } from './habits.ts'
import { findLatestUse, type LatestUse } from './latest-use.ts'
import { findTariff } from './tariffs.ts'

/** Counted back from the latest session in scope. */
const RECENT_MS = 30 * 86_400_000

export type Traced = { stored: StoredSession; growth: Growth }

export type Replays = {
  sessions: (Traced & PricedGrowth)[]
  unpricedSessionCount: number
  /** Priced or not. */
  recent: Traced[]
  habits: Habits
}

/** A session is replayed whole, and its requests count where they match the scope's model and dates. */
export function loadReplays(context: Context, scope: Scope): Replays {
  const inScope = querySessions(context.store, scope)
  const growths = queryFindings(context.store, GROWTH, scope)
  const traced = inScope.flatMap((stored) => {
    const growth = growths.get(stored.key)
    return growth?.legs.some((leg) => isInScope(leg, scope)) ? { stored, growth } : []
  })
  const sessions = traced.flatMap(({ stored, growth }) => {
    const prices = growth.legs.flatMap((leg) => {
      const tariff = findTariff(context.prices, leg)
      return tariff ? { tariff, isCounted: isInScope(leg, scope) } : []
    })
    return prices.length === growth.legs.length ? { stored, growth, prices } : []
  })
  const latestMs = traced.reduce((latest, { stored }) => Math.max(latest, stored.endedAtMs ?? 0), 0)
  return {
    sessions,
    unpricedSessionCount: traced.length - sessions.length,
    recent: traced.filter(({ stored }) => (stored.endedAtMs ?? 0) >= latestMs - RECENT_MS),
    habits: loadHabits(context, scope.agent),
  }
}

/** One setting governs every session, so it has to suit the one that starts largest. */
export function findFloor(sessions: Traced[], habits: Habits): number {
  return sessions.reduce(
    (floor, { growth }) => Math.max(floor, thresholdFloor(growth.baselineTokens, habits)),
    0,
  )
}

export type FindToday = (session: Traced, model: string | null) => CompactionToday | undefined

/** Advice is about sessions to come, so it goes by today's settings and the client that was last used. */
export function todayFinder(context: Context): FindToday {
  const uses = new Map<string, LatestUse>()
  const known = new Map<string, CompactionToday | undefined>()
  return ({ stored: { agent, project } }, model) => {
    const key = `${agent}\n${model}\n${project}`
    if (!known.has(key)) {
      const use = uses.get(agent) ?? findLatestUse(context, agent)
      uses.set(agent, use)
      const newSession = {
        model,
        cwd: project,
        clientVersion: use.clientVersion,
        windowTokens: use.windowsByModel.get(model),
      }
      known.set(key, readerFor(agent).compactionToday(newSession, context.environment))
    }
    return known.get(key)
  }
}

/** A session that compacted sooner than the settings would make it keeps that: it may have had a smaller window. */
export function asToday(session: Traced & PricedGrowth, findToday: FindToday): SessionToday {
  const ownTokens = session.growth.thresholdTokens ?? Infinity
  const idleTokens = findToday(session, null)?.idleRoundTokens ?? Infinity
  return {
    ...session,
    today: {
      thresholdAt: ({ model }) => Math.min(ownTokens, findToday(session, model)?.thresholdTokens ?? Infinity),
      compactsBeforeBreak: (contextTokens) => contextTokens >= idleTokens,
    },
  }
}
