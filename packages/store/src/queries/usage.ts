/**
 * Sums of requests. A period is added up from the largest pieces that fit in it: whole days from the roll-up, whole
 * quarter hours from each session's sums, and the odd minutes at either end from single requests.
 */
import { groupBy } from '@tidemark/analysis/lists'
import { BUCKET_MS, startOfBucket, sumUsage, type UsageSum } from '@tidemark/analysis/sessions'
import { and, eq, gte, lt, or, type SQL, sql } from 'drizzle-orm'
import { isOwnedBy, ownerOf, type Store } from '../database/index.ts'
import { hasLocalDays, type PricedStore, priceSum, startOfDay } from '../derived/index.ts'
import { summaries, toModelLine } from '../schema/counts.ts'
import { COUNTERS, type Counter, dailyUsage, mapCounters, usageSums } from '../schema/usage.ts'
import { readRequests } from './requests.ts'
import {
  given,
  isAmong,
  matchesModel,
  matchesPeriod,
  matchesRow,
  matchesStretch,
  namesSessions,
  type Scope,
} from './scope.ts'

export type UsageTotal = Record<Counter, number>

/** What a sum can be grouped by, over the columns of `selectPieces`. The roll-up knows only the first three. */
const GROUPS = {
  all: sql<null>`null`,
  model: sql<string | null>`model`,
  day: startOfDay(sql`at_ms`),
  quarterHour: sql<number | null>`at_ms`,
  session: sql<number>`session_key`,
}
type Group = keyof typeof GROUPS
type KeyOf<By extends Group> = (typeof GROUPS)[By]['_']['type']

type Split = { inner: Scope; ends: (Scope & { sinceMs: number })[] }

/** Splits a period at the boundaries that `floor` and `ceil` round to. `inner` may hold no time at all. */
function splitPeriod(scope: Scope, floor: (atMs: number) => number, ceil: (atMs: number) => number): Split {
  const { sinceMs, untilMs } = scope
  const firstMs = sinceMs && Math.min(ceil(sinceMs), untilMs ?? Infinity)
  const lastMs = untilMs && Math.max(floor(untilMs), firstMs ?? -Infinity)
  const ends: Split['ends'] = []
  if (sinceMs !== undefined && sinceMs !== firstMs) ends.push({ ...scope, sinceMs, untilMs: firstMs })
  if (lastMs !== undefined && lastMs !== untilMs) ends.push({ ...scope, sinceMs: lastMs })
  return { inner: { ...scope, sinceMs: firstMs, untilMs: lastMs }, ends }
}

const splitAtQuarterHours = (scope: Scope): Split =>
  splitPeriod(scope, startOfBucket, (atMs) => startOfBucket(atMs - 1) + BUCKET_MS)

const splitAtDays = (scope: Scope): Split =>
  splitPeriod(
    scope,
    (atMs) => new Date(atMs).setHours(0, 0, 0, 0),
    (atMs) => new Date(atMs - 1).setHours(24, 0, 0, 0),
  )

/** The stored sums tell which sessions were at work in the quarter hours that a period cuts through. */
function sumOddMinutes(store: Store, ends: Split['ends']): (UsageSum & { sessionKey: number })[] {
  return ends.flatMap((end) => {
    const sessionKeys = findSessionsAtWork(store, { ...end, sinceMs: startOfBucket(end.sinceMs) })
    const requests = readRequests(store, { ...end, sessionKeys, models: undefined })
    return [...groupBy(requests, ({ sessionKey }) => sessionKey)].flatMap(([sessionKey, own]) =>
      sumUsage(own)
        .filter(({ model }) => end.models?.includes(model) ?? true)
        .map((sum) => ({ ...sum, sessionKey })),
    )
  })
}

/** Those with a sum whose quarter hour starts within the scope. */
export function findSessionsAtWork(store: Store, scope: Scope): number[] {
  const query = store.selectDistinct({ key: ownerOf(usageSums.id) }).from(usageSums)
  return query
    .where(matchesRow(usageSums, scope))
    .all()
    .map(({ key }) => key)
}

/** For a row of `summaries`: its stored sums within the scope's model and whole quarter hours. */
function fromOwnSums(scope: Scope): SQL {
  const { id, model, atMs } = usageSums
  const { inner } = splitAtQuarterHours(scope)
  return sql`from ${usageSums} where ${and(isOwnedBy(id, summaries.key), matchesModel(model, inner), matchesPeriod(sql`+${atMs}`, inner), matchesStretch(usageSums, scope))}`
}

/** For a row of `summaries`: whether it made a request within the scope's model and dates. */
export function madeRequest(store: Store, scope: Scope): SQL | undefined {
  const { inner, ends } = splitAtQuarterHours(scope)
  const { models, work, sinceMs, untilMs } = inner
  const { modelLines, firstSumAtMs, lastSumAtMs } = summaries
  const usesModel =
    models && (or(...models.map((model) => sql`instr(${modelLines}, ${toModelLine(model)})`)) ?? sql`false`)
  const mayHave = and(usesModel, given(gte, lastSumAtMs, sinceMs), given(lt, firstSumAtMs, untilMs))
  const hasSum = sql`exists (select 1 ${fromOwnSums(scope)})`
  // A model alone is settled by now, and so are dates alone unless the session began before them and ended after.
  const hasDates = (sinceMs ?? untilMs) !== undefined
  const ifDatesAlone = hasDates
    ? or(matchesPeriod(firstSumAtMs, inner), matchesPeriod(lastSumAtMs, inner), hasSum)
    : undefined
  const has = work || (models && hasDates) ? hasSum : ifDatesAlone
  const oddKeys = sumOddMinutes(store, ends).map(({ sessionKey }) => sessionKey)
  return or(and(mayHave, has), oddKeys.length > 0 ? isAmong(sql`+${summaries.key}`, oddKeys) : undefined)
}

/** For a row of `summaries`: one of its counters within the scope's model and dates. */
export function sumOfSession({ store, prices }: PricedStore, scope: Scope, counter: Counter): SQL {
  const odd: Record<number, number> = {}
  for (const sum of sumOddMinutes(store, splitAtQuarterHours(scope).ends))
    odd[sum.sessionKey] = (odd[sum.sessionKey] ?? 0) + priceSum(prices, sum)[counter]
  const oddPart = sql`iif(${isAmong(summaries.key, Object.keys(odd).map(Number))}, ${JSON.stringify(odd)} ->> format('$."%d"', ${summaries.key}), 0)`
  return sql`(select total(${usageSums[counter]}) + ${oddPart} ${fromOwnSums(scope)})`
}

const listCounters = (valueOf: (counter: Counter) => SQL): SQL =>
  sql.join(
    COUNTERS.map((counter) => sql`${valueOf(counter)} as ${sql.identifier(counter)}`),
    sql`, `,
  )

function selectSums(table: typeof usageSums | typeof dailyUsage, sessionKey: SQL, where = sql`true`): SQL {
  const counters = listCounters((counter) => sql`${table[counter]}`)
  const stretch = 'stretch' in table ? table.stretch : null
  return sql`select ${sessionKey} as session_key, ${stretch} as stretch, ${table.atMs}, ${table.model}, ${counters} from ${table} where ${where}`
}

/** For a row of the roll-up. */
function matchesDay(scope: Scope): SQL | undefined {
  const { agent, isAutomated, model, atMs } = dailyUsage
  const isChosen = and(given(eq, agent, scope.agent), given(eq, isAutomated, scope.isAutomated))
  return and(isChosen, matchesModel(model, scope), matchesPeriod(atMs, scope))
}

/** Rows that add up to the scope, with the columns `session_key`, `stretch`, `at_ms`, `model` and the counters. */
export function selectPieces({ store, prices }: PricedStore, scope: Scope, by: Group): SQL {
  const fitsRollUp = by !== 'quarterHour' && by !== 'session' && !namesSessions(scope) && hasLocalDays(store)
  const days = fitsRollUp ? splitAtDays(scope) : null
  const quarters = (days?.ends ?? [scope]).map(splitAtQuarterHours)
  const pieces = quarters.map(({ inner }) =>
    selectSums(usageSums, ownerOf(usageSums.id), matchesRow(usageSums, inner)),
  )
  if (days) pieces.push(selectSums(dailyUsage, sql`null`, matchesDay(days.inner)))
  const oddMinutes = quarters.flatMap(({ ends }) => ends)
  const odd = sumOddMinutes(store, oddMinutes).map((sum) => priceSum(prices, sum))
  if (odd.length > 0) {
    const field = (name: string): SQL => sql`value ->> ${name}`
    pieces.push(
      sql`select ${field('sessionKey')}, ${field('stretch')}, ${field('atMs')}, ${field('model')}, ${listCounters(field)} from json_each(${JSON.stringify(odd)})`,
    )
  }
  return sql`(${sql.join(pieces, sql` union all `)})`
}

/** In the order of the groups' keys. Groups with no request are left out. */
export function sumUsageBy<By extends Group>(
  index: PricedStore,
  scope: Scope,
  by: By,
): Map<KeyOf<By>, UsageTotal> {
  const sums = listCounters((counter) => sql`total(${sql.identifier(counter)})`)
  const rows = index.store.all<UsageTotal & { key: KeyOf<By> }>(
    sql`select ${GROUPS[by]} as key, ${sums} from ${selectPieces(index, scope, by)} ${by === 'all' ? sql`` : sql`group by 1 order by 1`}`,
  )
  return new Map(rows.map((row) => [row.key, row]))
}

export const NO_USAGE_TOTAL: UsageTotal = mapCounters(() => 0)

export function totalUsage(index: PricedStore, scope: Scope): UsageTotal {
  return sumUsageBy(index, scope, 'all').get(null) ?? NO_USAGE_TOTAL
}
