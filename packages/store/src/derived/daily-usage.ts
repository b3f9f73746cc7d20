/** Keeps `daily_usage` equal to the sums of `usage_sums`. */
import { between, eq, ne, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import { idRange, ownerOf, perStore, type Store } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'
import { dailyUsage, mapCounters, usageSums } from '../schema/usage.ts'

export const startOfDay = (atMs: SQLWrapper): SQL<number | null> => sql`local_midnight(${atMs}, 0)`
const endOfDay = (atMs: SQLWrapper): SQL<number | null> => sql`local_midnight(${atMs}, 24)`

const statements = perStore((store) => {
  const { id, atMs, model } = usageSums
  const { agent, isAutomated } = summaries
  const sums = store
    .select({
      name: sql`json_array(${startOfDay(atMs)}, ${agent}, ${isAutomated}, ${model}, ${usageSums.chargeCount} > 0)`.as(
        'name',
      ),
      atMs: startOfDay(atMs).as('day'),
      untilMs: endOfDay(atMs).as('until'),
      agent,
      isAutomated,
      model,
      ...mapCounters((counter) =>
        sql`cast(${sql.placeholder('sign')} as int) * total(${usageSums[counter]})`.as(counter),
      ),
    })
    .from(usageSums)
    .innerJoin(summaries, eq(summaries.key, ownerOf(id)))
    .where(between(id, sql.placeholder('first'), sql.placeholder('last')))
    .groupBy(sql`1`)
  const set = mapCounters(
    (counter) => sql`${dailyUsage[counter]} + ${sql.raw(`excluded.${toSnakeCase(counter)}`)}`,
  )
  const { name, requestCount, runTotalCount, chargeCount } = dailyUsage
  return {
    add: store
      .insert(dailyUsage)
      .select(sums)
      .onConflictDoUpdate({ target: name, set })
      .returning({ name, isEmpty: sql`(${requestCount}, ${runTotalCount}, ${chargeCount}) = (0, 0, 0)` })
      .prepare(),
    remove: store
      .delete(dailyUsage)
      .where(eq(name, sql.placeholder('name')))
      .prepare(),
  }
})

const findForeignDay = perStore((store) => {
  const { name, atMs, untilMs } = dailyUsage
  return store
    .select({ name })
    .from(dailyUsage)
    .where(or(ne(atMs, startOfDay(atMs)), ne(untilMs, endOfDay(atMs))))
    .prepare()
})

/** Adds a session's sums to their days, or takes them away. */
export function rollUp(store: Store, sessionKey: number, sign: 1 | -1): void {
  const { add, remove } = statements(store)
  const [first, last] = idRange(sessionKey)
  for (const { name, isEmpty } of add.all({ sign, first, last })) if (isEmpty) remove.run({ name })
}

/** False where the days were cut in another time zone than this process has. */
export function hasLocalDays(store: Store): boolean {
  return findForeignDay(store).get() === undefined
}

export function rollUpAgain(store: Store): void {
  store.delete(dailyUsage).run()
  statements(store).add.run({ sign: 1, first: 0, last: Number.MAX_SAFE_INTEGER })
}
