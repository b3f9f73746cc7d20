/** Rounds, each with its session, and sums of them. */
import type { Money } from '@tidemark/analysis/cost'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { Trigger } from '@tidemark/transcripts/events'
import { and, count, eq, getTableColumns, type SQL, sql } from 'drizzle-orm'
import { ownerOf, type Store } from '../database/index.ts'
import { startOfDay } from '../derived/index.ts'
import { rounds, summaries } from '../schema/counts.ts'
import { EVERY_ROW, given, matchesRow, type Order, type Paging, type Scope, sortedBy } from './scope.ts'
import { type Owner, onlyRow, ownerColumns } from './sessions.ts'

/** The charges behind its price are left out: nothing but a change of prices needs them. */
export type StoredRound = Omit<typeof rounds.$inferSelect, 'bill' | 'stretch'> & {
  session: Owner & { key: number; isAutomated: boolean; isHere: boolean }
}

/** `hasNetIn` keeps the rounds whose bill and saving are both known in that unit. */
export type RoundFilter = { trigger?: Trigger; lane?: string; hasNetIn?: 'usd' | 'tokens' }

const priced = <Value = number | null>(path: string): SQL<Value> => sql`(${rounds.priced} ->> ${`$.${path}`})`

const SORT_VALUES = { at: rounds.atMs, bill: priced('bill.usd'), tokens: priced('tokens.bill') }

function matchesRound(scope: Scope, { trigger, lane, hasNetIn }: RoundFilter): SQL | undefined {
  return and(
    matchesRow(rounds, scope),
    given(eq, rounds.trigger, trigger),
    given(eq, rounds.lane, lane),
    hasNetIn && sql`${priced(hasNetIn === 'usd' ? 'net.usd' : 'tokens.net')} is not null`,
  )
}

/** By time, unless it is sorted otherwise. */
export function queryRounds(
  store: Store,
  scope: Scope,
  query: RoundFilter & Partial<Paging> & { sort?: keyof typeof SORT_VALUES; order?: Order } = {},
): StoredRound[] {
  const { sort, order = 'asc', limit, offset } = { ...EVERY_ROW, ...query }
  const { bill: _bill, ...columns } = getTableColumns(rounds)
  const { key, agent, sessionId, isAutomated, isHere } = summaries
  return store
    .select({ ...columns, session: { key, isAutomated, isHere, ...ownerColumns } })
    .from(rounds)
    .innerJoin(summaries, eq(key, ownerOf(rounds.id)))
    .where(matchesRound(scope, query))
    .orderBy(...(sort ? [sortedBy(SORT_VALUES[sort], order)] : []), rounds.atMs, agent, sessionId, rounds.id)
    .limit(limit)
    .offset(offset)
    .all()
}

type RoundSizes = Pick<
  StoredRound,
  'retainedTokens' | 'rereadTokens' | 'prefixTokens' | 'summaryChars' | 'contextAfterTokens'
>

/** Of the rounds in main lanes, in no order. */
export function queryRoundSizes(store: Store, scope: Scope): RoundSizes[] {
  const { retainedTokens, rereadTokens, prefixTokens, summaryChars, contextAfterTokens } = rounds
  return store
    .select({ retainedTokens, rereadTokens, prefixTokens, summaryChars, contextAfterTokens })
    .from(rounds)
    .where(matchesRound(scope, { lane: MAIN_LANE }))
    .all()
}

type RoundCounts = Record<'roundCount' | 'keptMessageCount' | 'droppedMessageCount', number> & {
  medianKeptShare: number | null
}

export function countRounds(store: Store, scope: Scope, filter: RoundFilter = {}): RoundCounts {
  const columns = {
    roundCount: count(),
    keptMessageCount: sql<number>`total(${rounds.keptMessageCount})`,
    droppedMessageCount: sql<number>`total(${rounds.droppedMessageCount})`,
    medianKeptShare: sql<
      number | null
    >`median(1.0 * ${rounds.contextAfterTokens} / ${rounds.contextBeforeTokens})`,
  }
  return onlyRow(store.select(columns).from(rounds).where(matchesRound(scope, filter)))
}

export type DailyRounds = { dayMs: number | null; trigger: Trigger; roundCount: number; bill: Money }

export function sumRoundsByDay(store: Store, scope: Scope): DailyRounds[] {
  const isAny = (path: string): SQL<boolean> => sql`max(${priced(path)})`.mapWith(Boolean)
  const bill = {
    usd: sql<number>`total(${priced('bill.usd')})`,
    isEstimated: isAny('bill.isEstimated'),
    isPartial: isAny('bill.isPartial'),
  }
  return store
    .select({ dayMs: startOfDay(rounds.atMs), trigger: rounds.trigger, roundCount: count(), bill })
    .from(rounds)
    .where(matchesRow(rounds, scope))
    .groupBy(sql`1, 2`)
    .all()
}
