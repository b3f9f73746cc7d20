/** Requests, rounds and sessions by group. Each comes from the smallest table that tells the groups apart. */
import { addToGroup, countAtMost } from '@tidemark/analysis/lists'
import { and, eq, gt, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { idOf, isOwnedBy, ownerOf, type Store } from '../database/index.ts'
import { type PricedStore, startOfDay } from '../derived/index.ts'
import { rounds, summaries } from '../schema/counts.ts'
import { stretches } from '../schema/stretches.ts'
import { cutsSessions, matchesOwner, matchesRow, matchesSession, matchesWork, type Scope } from './scope.ts'
import { isSilentWithin } from './sessions.ts'
import { selectPieces, sumUsageBy } from './usage.ts'

export const GROUP_COUNTERS = [
  'requestCount',
  'chargeCount',
  'inputTokens',
  'outputTokens',
  'cacheReadTokens',
  'cacheWriteTokens',
  'costParts',
  'unpricedCount',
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

function sumStretches(index: PricedStore, scope: Scope, by: GroupedBy): GroupPart[] {
  const isWhole = !cutsSessions({ ...scope, work: undefined })
  const counter = (name: Extract<GroupCounter, keyof typeof stretches>): SQLWrapper =>
    isWhole ? stretches[name] : sql`piece.${sql.identifier(name)}`
  const sums = GROUP_COUNTERS.filter((name): name is Parameters<typeof counter>[0] => name in stretches).map(
    (name) => sql`total(${counter(name)}) as ${sql.identifier(name)}`,
  )
  if (by === 'pullRequest') {
    sums.push(
      sql`total(${stretches.isInferred} * ${counter('requestCount')}) as inferredRequestCount`,
      sql`total(${stretches.isInferred} * ${counter('costParts')}) as inferredCostParts`,
    )
  }
  const isChosen = and(
    matchesOwner(stretches.id, { ...scope, work: undefined }),
    matchesWork(scope),
    sql`true`,
  )
  const source = isWhole ? sql`from ${stretches} where ${isChosen}` : fromPieces(index, scope)
  const { columns, grouping } = selectKey(by)
  return readParts(
    index.store,
    sql`select ${columns}, ${sql.join(sums, sql`, `)}, ${SESSION_KEYS} ${source} ${grouping}`,
  )
}

/** The roll-up has the sums but not the sessions, and two plain lists of those come quicker than SQL can sort them. */
function sumDaysOrModels(index: PricedStore, scope: Scope, by: 'day' | 'model'): GroupPart[] {
  const totals = sumUsageBy(index, scope, by)
  const [lists] = index.store.values<[string, string]>(
    sql`select json_group_array(${by === 'day' ? sql`at_ms` : sql`model`}), json_group_array(session_key) from ${selectPieces(index, scope, 'session')}`,
  )
  const [values = [], sessionKeys = []] = lists?.map((list) => JSON.parse(list)) ?? []
  const daysMs = [...totals.keys()].filter((key) => typeof key === 'number')
  const sessions = new Map<unknown, number[]>()
  values.forEach((value: unknown, at: number) =>
    addToGroup(
      sessions,
      typeof value === 'number' ? daysMs[countAtMost(daysMs, value) - 1] : value,
      sessionKeys[at],
    ),
  )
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
    from (select ${summaries.key}, max(${summaries.startedAtMs}, ${scope.sinceMs ?? 0}) as at_ms, null as model
      from ${summaries} where ${and(isSilentWithin(scope), matchesSession(scope))})
    cross join ${stretches} on ${isOwnedBy(stretches.id, sql`session_key`)} ${grouping}`
  const unpriced = (): GroupPart[] =>
    store.all(
      sql`select distinct ${columns}, model as unpricedModel ${fromPieces(index, scope)} where unpricedCount > 0`,
    )
  return [
    ...usage,
    ...readParts(store, ofRounds),
    ...(scope.models ? [] : readParts(store, ofSilent)),
    ...(usage.some(({ unpricedCount }) => unpricedCount) ? unpriced() : []),
  ]
}

/** The sessions with a request whose usage is not recorded. */
export function findUnmeteredSessions(store: Store): number[] {
  const query = store.select({ key: summaries.key }).from(summaries)
  return query.where(gt(summaries.unmeteredRequestCount, 0)).values().flat() as number[]
}
