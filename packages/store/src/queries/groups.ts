/** Requests, rounds and sessions by group. Each comes from the smallest table that tells the groups apart. */
import { addToGroup, countAtMost } from '@tidemark/analysis/lists'
import { BUCKET_MS } from '@tidemark/analysis/sessions'
import { toSnakeCase } from 'drizzle-orm/casing'
import { and, eq, gt, gte, lt, lte, not, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { idOf, isOwnedBy, ownerOf, type Store } from '../database/index.ts'
import { type PricedStore, startOfDay } from '../derived/index.ts'
import { IS_NOTABLE, rounds, summaries } from '../schema/counts.ts'
import { GROUPED_COUNTERS, stretches } from '../schema/stretches.ts'
import {
  cutsSessions,
  given,
  matchesOwner,
  matchesRow,
  matchesSession,
  matchesWork,
  type Scope,
} from './scope.ts'
import { isSilentWithin } from './sessions.ts'
import { selectPieces, sumUsageBy } from './usage.ts'

export const GROUP_COUNTERS = [
  ...GROUPED_COUNTERS,
  'roundCount',
  'inferredRequestCount',
  'inferredCostParts',
] as const
export type GroupCounter = (typeof GROUP_COUNTERS)[number]

/** What one query found of a group. The parts with the same `key` and `projectKey` add up to it. */
export type GroupPart = Partial<Record<GroupCounter, number>> & {
  /** For a day, its local midnight. */
  key: string | number | null
  /** For a branch. */
  projectKey?: string | null
  sessionKeys?: number[]
  unpricedModel?: string | null
}

const ofSession = (column: SQLWrapper): SQL =>
  sql`(select ${column} from ${summaries} where ${eq(summaries.key, ownerOf(stretches.id))})`

/** The groups that a stretch lies in whole. */
const OF_STRETCH = {
  agent: ofSession(summaries.agent),
  machine: ofSession(summaries.machineId),
  project: stretches.projectKey,
  branch: stretches.branch,
  pullRequest: stretches.pullRequest,
}
export type GroupedBy = keyof typeof OF_STRETCH | 'day' | 'model'

/** Its SQL is over `stretches` and a row with `at_ms` and `model`. */
function selectKey(by: GroupedBy): { columns: SQL; grouping: SQL } {
  const key = { ...OF_STRETCH, day: startOfDay(sql`at_ms`), model: sql`model` }[by]
  return by === 'branch'
    ? { columns: sql`${key} as key, ${stretches.projectKey} as projectKey`, grouping: sql`group by 1, 2` }
    : { columns: sql`${key} as key`, grouping: sql`group by 1` }
}

const SESSION_KEYS = sql`json_group_array(${ownerOf(stretches.id)}) as sessionKeys`

function readParts(store: Store, query: SQL): GroupPart[] {
  const rows = store.all<Omit<GroupPart, 'sessionKeys'> & { sessionKeys: string }>(query)
  return rows.map((row) => Object.assign(row, { sessionKeys: JSON.parse(row.sessionKeys) }))
}

const fromPieces = (index: PricedStore, scope: Scope): SQL =>
  sql`from ${selectPieces(index, scope, 'session')} as piece cross join ${stretches} on ${stretches.id} = ${idOf(sql`session_key`, sql`stretch`)}`

/** Whether the scope's dates keep all of a stretch, and whether they may keep any of it. Neither is null. */
function fitStretch({ sinceMs, untilMs }: Scope): Record<'isWhole' | 'isTouched', SQL> {
  const { firstSumAtMs, lastSumAtMs } = stretches
  const [lastStartMs, firstStartMs] = [untilMs && untilMs - BUCKET_MS, sinceMs && sinceMs - BUCKET_MS]
  const isWhole = and(given(gte, firstSumAtMs, sinceMs), given(lte, lastSumAtMs, lastStartMs))
  const isTouched = and(given(gt, lastSumAtMs, firstStartMs), given(lt, firstSumAtMs, untilMs))
  return {
    isWhole: sql`(${isWhole ?? sql`1`}) is true`,
    isTouched: sql`(${isTouched ?? sql`1`}) is not false`,
  }
}

function sumByKey(store: Store, by: GroupedBy, table: string, source: SQL): GroupPart[] {
  const counter = (name: string): SQL =>
    sql`${sql.identifier(table)}.${sql.identifier(table === 'piece' ? name : toSnakeCase(name))}`
  const sums = GROUPED_COUNTERS.map((name) => sql`total(${counter(name)}) as ${sql.identifier(name)}`)
  if (by === 'pullRequest') {
    sums.push(
      sql`total(${stretches.isInferred} * ${counter('requestCount')}) as inferredRequestCount`,
      sql`total(${stretches.isInferred} * ${counter('costParts')}) as inferredCostParts`,
    )
  }
  const { columns, grouping } = selectKey(by)
  return readParts(
    store,
    sql`select ${columns}, ${sql.join(sums, sql`, `)}, ${SESSION_KEYS} ${source} ${grouping}`,
  )
}

/** A stretch has its own sums. Only those that the scope cuts through are added up from smaller pieces. */
function sumStretches(index: PricedStore, scope: Scope, by: GroupedBy): GroupPart[] {
  const { store } = index
  if (scope.models) return sumByKey(store, by, 'piece', fromPieces(index, scope))
  const { isWhole, isTouched } = fitStretch(scope)
  const ofSessions = { ...scope, work: undefined }
  const isChosen = and(isWhole, matchesWork(scope), matchesOwner(stretches.id, ofSessions))
  const whole = sumByKey(store, by, 'stretches', sql`from ${stretches} where ${isChosen}`)
  if (!cutsSessions(ofSessions)) return whole
  const isCut = and(isTouched, not(isWhole), matchesWork(scope))
  const owners = store.select({ key: ownerOf(stretches.id) }).from(stretches)
  const sessionKeys = owners
    .where(and(isCut, matchesOwner(stretches.id, ofSessions)))
    .values()
    .flat() as number[]
  const pieces = fromPieces(index, { ...ofSessions, sessionKeys })
  return [...whole, ...sumByKey(store, by, 'piece', sql`${pieces} where ${isCut}`)]
}

/** SQL would look the session up again for each of its sums. */
function chooseSessions(store: Store, { agent, isAutomated }: Scope): (sessionKey: number) => boolean {
  const isChosen = matchesSession({ agent, isAutomated })
  if (!isChosen) return () => true
  const [row] = store.values<[string]>(
    sql`select json_group_array(${summaries.key}) from ${summaries} where ${isChosen}`,
  )
  const keys = new Set<number>(JSON.parse(row?.[0] ?? '[]'))
  return (key) => keys.has(key)
}

/** The roll-up has the sums but not the sessions, and two plain lists of those come quicker than SQL can sort them. */
function sumDaysOrModels(index: PricedStore, scope: Scope, by: 'day' | 'model'): GroupPart[] {
  const totals = sumUsageBy(index, scope, by)
  const [lists] = index.store.values<[string, string]>(
    sql`select json_group_array(${by === 'day' ? sql`at_ms` : sql`model`}), json_group_array(session_key) from ${selectPieces(index, { ...scope, agent: undefined, isAutomated: undefined }, 'session')}`,
  )
  const isChosen = chooseSessions(index.store, scope)
  const [values = [], sessionKeys = []] = lists?.map((list) => JSON.parse(list)) ?? []
  const daysMs = [...totals.keys()].filter((key) => typeof key === 'number')
  const sessions = new Map<unknown, number[]>()
  let [lastKey, lastSession]: unknown[] = []
  values.forEach((value: unknown, at: number) => {
    const key = typeof value === 'number' ? daysMs[countAtMost(daysMs, value) - 1] : value
    if (key === lastKey && sessionKeys[at] === lastSession) return
    lastKey = key
    lastSession = sessionKeys[at]
    if (isChosen(sessionKeys[at])) addToGroup(sessions, key, sessionKeys[at])
  })
  return Array.from(totals, ([key, total]) => ({ ...total, key, sessionKeys: sessions.get(key) }))
}

export function queryGroupParts(index: PricedStore, scope: Scope, by: GroupedBy): GroupPart[] {
  const { store } = index
  const { columns, grouping } = selectKey(by)
  const usage =
    by === 'day' || by === 'model' ? sumDaysOrModels(index, scope, by) : sumStretches(index, scope, by)
  const ofRounds = sql`select ${columns}, count(*) as roundCount, ${SESSION_KEYS} from ${rounds}
    cross join ${stretches} on ${stretches.id} = ${idOf(ownerOf(rounds.id), rounds.stretch)}
    where ${matchesRow(rounds, scope) ?? sql`true`} ${grouping}`
  const ofSilent = sql`select ${columns}, ${SESSION_KEYS}
    from (select ${summaries.key}, max(${summaries.startedAtMs}, ${scope.sinceMs ?? 0}) as at_ms
      from ${summaries} where ${and(isSilentWithin(scope), matchesSession(scope))})
    cross join ${stretches} on ${isOwnedBy(stretches.id, sql`session_key`)} ${grouping}`
  const unpriced = (): GroupPart[] =>
    store.all(
      sql`select distinct ${columns}, model as unpricedModel ${fromPieces(index, scope)} where unpricedCount > 0`,
    )
  return [
    ...usage,
    ...readParts(store, ofRounds),
    // No filter by model keeps a session that made no request.
    ...(scope.models || by === 'model' ? [] : readParts(store, ofSilent)),
    ...(usage.some(({ unpricedCount }) => unpricedCount) ? unpriced() : []),
  ]
}

/** The sessions with a request whose usage is not recorded. */
export function findUnmeteredSessions(store: Store): number[] {
  const query = store.select({ key: summaries.key }).from(summaries)
  return query.where(sql`${summaries.unmeteredRequestCount} > 0`).values().flat() as number[]
}

/** The sessions whose format leaves no trace of a round. */
export function findSessionsHidingRounds(store: Store): number[] {
  const query = store.select({ key: summaries.key }).from(summaries)
  return query.where(sql`${IS_NOTABLE} and round_count = 0 and hides_rounds`).values().flat() as number[]
}
