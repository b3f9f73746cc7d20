/** The list of sessions: filtered, sorted and paged. */
import { OUTCOMES, type Outcome } from '@tidemark/analysis/outcomes'
import type { Sparkline } from '@tidemark/analysis/summary'
import {
  and,
  desc,
  eq,
  gt,
  gte,
  inArray,
  isNull,
  lt,
  lte,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import type { PricedStore } from '../derived/index.ts'
import { listings, summaries } from '../schema/counts.ts'
import { cutsSessions, given, isAmong, type Order, type Paging, type Scope, sortedBy } from './scope.ts'
import {
  countRoundsWithin,
  countWhere,
  isSessionIn,
  type SessionCounts,
  type StoredSession,
  sessionColumns,
} from './sessions.ts'
import { sumOfSession } from './usage.ts'

/** Every bound is included. */
export type SessionFilter = {
  minBytes?: number
  maxBytes?: number
  minRounds?: number
  maxRounds?: number
  hidesRounds?: boolean
  minRequests?: number
  maxRequests?: number
  outcome?: Outcome
  minOutcome?: Outcome
  /** The times between which it ended, on this machine. Neither is included. */
  endedWithinMs?: [number, number]
  /** Each has to be in the title or id, unless the session is in one of the folders whose name has it. */
  words?: { word: string; projectKeys: string[] }[]
}

/** `counted` is the part of each session whose requests, rounds and cost count. */
export type SessionSelection = { scope: Scope; counted: Scope; filter: SessionFilter }

export type SessionSort = {
  sort: 'ended' | 'title' | 'project' | 'bytes' | 'requests' | 'rounds' | 'peak' | 'cost' | 'outcome'
  order: Order
  /** For sorting by project: each folder's place, by its key. */
  projectRanks?: Record<string, number>
}

const fromListing = (value: SQLWrapper): SQL =>
  sql`(select ${value} from ${listings} where ${eq(listings.sessionKey, summaries.key)})`

function matchesSelection(store: Store, { scope, counted, filter }: SessionSelection): SQL | undefined {
  const { bytes, hidesRounds, mainRequestCount, outcome, endedAtMs } = summaries
  const roundCount = countRoundsWithin(counted)
  return and(
    given(gte, sql`+${bytes}`, filter.minBytes),
    given(lte, bytes, filter.maxBytes),
    given(gte, roundCount, filter.minRounds),
    given(lte, roundCount, filter.maxRounds),
    // Where rounds leave no trace, their number has no upper bound.
    filter.maxRounds === undefined ? undefined : eq(hidesRounds, false),
    given(eq, hidesRounds, filter.hidesRounds),
    given(gte, mainRequestCount, filter.minRequests),
    given(lte, mainRequestCount, filter.maxRequests),
    given(eq, outcome, filter.outcome),
    filter.minOutcome && inArray(outcome, OUTCOMES.slice(OUTCOMES.indexOf(filter.minOutcome))),
    filter.endedWithinMs && isNull(sql`+${summaries.machineId}`),
    given(gt, endedAtMs, filter.endedWithinMs?.[0]),
    given(lt, endedAtMs, filter.endedWithinMs?.[1]),
    ...(filter.words ?? []).map(({ word, projectKeys }) =>
      or(
        isAmong(summaries.projectKey, projectKeys),
        fromListing(sql`instr(${listings.searchText}, ${word})`),
      ),
    ),
    isSessionIn(store, scope),
  )
}

function sortValue(index: PricedStore, counted: Scope, { sort, projectRanks = {} }: SessionSort): SQLWrapper {
  switch (sort) {
    case 'ended':
      return summaries.endedAtMs
    case 'bytes':
      return summaries.bytes
    case 'peak':
      return summaries.peakContextTokens
    case 'title':
      return fromListing(listings.titleSortKey)
    case 'rounds':
      return sql`iif(${summaries.hidesRounds}, null, ${countRoundsWithin(counted)})`
    case 'outcome':
      return sql`instr(${OUTCOMES.join()}, ${summaries.outcome})`
    case 'requests':
      return cutsSessions(counted) ? sumOfSession(index, counted, 'requestCount') : summaries.requestCount
    case 'cost': {
      if (!cutsSessions(counted)) return summaries.costUsd
      // A session with nothing priced has an unknown cost, which is not zero.
      const isPartial = sql`${summaries.unmeteredRequestCount} or ${sumOfSession(index, counted, 'unpricedCount')}`
      return sql`ifnull(nullif(${sumOfSession(index, counted, 'costParts')}, 0), iif(${isPartial}, null, 0))`
    }
    case 'project':
      return sql`(with places as materialized (select cast(key as text) as folder, value from json_each(${JSON.stringify(projectRanks)}))
        select value from places where folder = ${summaries.projectKey})`
  }
}

export function countSelection(store: Store, selection: SessionSelection): SessionCounts {
  return countWhere(store, matchesSelection(store, selection), selection.counted)
}

/** The keys of one page. Ties put the newest first. */
export function sortSelection(
  index: PricedStore,
  selection: SessionSelection,
  sort: SessionSort,
  { limit, offset }: Paging,
): number[] {
  const value = sortValue(index, selection.counted, sort)
  return index.store
    .select({ key: summaries.key })
    .from(summaries)
    .where(matchesSelection(index.store, selection))
    .orderBy(
      sortedBy(value, sort.order),
      desc(summaries.startedAtMs),
      desc(summaries.agent),
      desc(summaries.sessionId),
    )
    .limit(limit)
    .offset(offset)
    .all()
    .map(({ key }) => key)
}

/** In the order of `keys`, with the rounds that lie within `counted`. */
export function loadListedSessions(
  store: Store,
  keys: number[],
  counted: Scope,
): (StoredSession & { sparkline: Sparkline })[] {
  const [roundCount, mainRoundCount] = [countRoundsWithin(counted, 'all'), countRoundsWithin(counted)]
  const rows = store
    .select({ ...sessionColumns, roundCount, mainRoundCount, sparkline: listings.sparkline })
    .from(summaries)
    .innerJoin(listings, eq(listings.sessionKey, summaries.key))
    .where(isAmong(summaries.key, keys))
    .all()
  const byKey = new Map(rows.map((row) => [row.key, row]))
  return keys.flatMap((key) => byKey.get(key) ?? [])
}
