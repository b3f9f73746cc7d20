/** The sessions in scope, ready to be replayed. */
import {
  ADVISED_BREAK_TOKENS,
  type Growth,
  type PricedGrowth,
  type SessionToday,
  thresholdFloor,
} from '@tidemark/analysis/cost'
import type { Habits } from '@tidemark/contract/pages/what-if'
import { GROWTH } from '@tidemark/store/findings'
import {
  countSelection,
  isInScope,
  readFindings,
  type Scope,
  type SessionWith,
  scanSessions,
} from '@tidemark/store/queries'
import { type CompactionToday, readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { onThisMachine } from '../machines.ts'
import { findLatestUse, type LatestUse } from './latest-use.ts'
import { findTariff } from './tariffs.ts'

/** Counted back from the latest session in scope. */
export const RECENT_MS = 30 * 86_400_000

const FIELDS = ['agent', 'project', 'peakContextTokens'] as const

export type Traced<Session = SessionWith<(typeof FIELDS)[number]>> = { stored: Session; growth: Growth }

/** Those of `sessions` that made a request within the scope's model and dates. */
export function* traceSessions<Session extends { key: number }>(
  { store }: Context,
  scope: Scope,
  sessions: Session[],
): Generator<Traced<Session>> {
  for (const [stored, growth] of readFindings(store, GROWTH, sessions))
    if (growth?.legs.some((leg) => isInScope(leg, scope))) yield { stored, growth }
}

/** A session is replayed whole, and its requests count where they match the scope. Null if one has no price. */
export function priceGrowth(context: Context, scope: Scope, growth: Growth): PricedGrowth | null {
  const prices: PricedGrowth['prices'] = []
  for (const leg of growth.legs) {
    const tariff = findTariff(context.prices, leg)
    if (!tariff) return null
    prices.push({ tariff, isCounted: isInScope(leg, scope) })
  }
  return { growth, prices }
}

/** This machine's alone, since they are replayed under its settings. */
const loadTraced = (context: Context, scope: Scope): Traced[] => [
  ...traceSessions(context, scope, scanSessions(context.store, onThisMachine(context, scope), FIELDS)),
]

/** The sessions that advice can change. None has a small session compact. */
export function loadLargeSessions(
  context: Context,
  scope: Scope,
): { sessions: (Traced & PricedGrowth)[]; isAnyUnpriced: boolean } {
  const traced = loadTraced(context, { ...scope, reachedTokens: ADVISED_BREAK_TOKENS })
  const sessions = traced.flatMap(({ stored, growth }) => {
    const priced = priceGrowth(context, scope, growth)
    return priced ? { stored, ...priced } : []
  })
  return { sessions, isAnyUnpriced: sessions.length < traced.length }
}

/** Priced or not. */
export function loadRecentSessions(context: Context, agent: string): Traced[] {
  const analysed = { minRequests: 1, minOutcome: 'none' } as const
  const { endedAtMs } = countSelection(context.store, {
    scope: onThisMachine(context, { agent }),
    counted: {},
    filter: analysed,
  })
  return loadTraced(context, { agent, endedSinceMs: (endedAtMs ?? 0) - RECENT_MS })
}

/** One setting governs every session, so it has to suit the one that starts largest. */
export function findFloor(baselinesTokens: number[], habits: Habits): number {
  return baselinesTokens.reduce((floor, tokens) => Math.max(floor, thresholdFloor(tokens, habits)), 0)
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
