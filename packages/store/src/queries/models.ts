/** The models in the index, and those of them that have no price. */
import { and, desc, eq, gt, isNotNull, sql } from 'drizzle-orm'
import { ownerOf, type Store } from '../database/index.ts'
import { dailyUsage, usageSums } from '../schema/usage.ts'

/** Those that record usage, the most used first. */
export function queryModels(store: Store, agent?: string): { model: string; requestCount: number }[] {
  const requestCount = sql<number>`sum(${dailyUsage.requestCount})`
  return store
    .select({ model: sql<string>`${dailyUsage.model}`, requestCount })
    .from(dailyUsage)
    .where(
      and(
        isNotNull(dailyUsage.model),
        gt(dailyUsage.chargeCount, 0),
        agent === undefined ? undefined : eq(dailyUsage.agent, agent),
      ),
    )
    .groupBy(dailyUsage.model)
    .orderBy(desc(requestCount), dailyUsage.model)
    .all()
}

export type Unpriced = {
  model: string | null
  isFast: boolean
  requestCount: number
  tokens: number
  sessionKeys: number[]
}

export function queryUnpriced(store: Store): Unpriced[] {
  const { id, model, isFast, requestCount, inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } =
    usageSums
  return store
    .select({
      model,
      isFast,
      requestCount: sql<number>`total(${requestCount})`,
      tokens: sql<number>`total(${inputTokens} + ${outputTokens} + ${cacheReadTokens} + ${cacheWriteTokens})`,
      sessionKeys: sql`json_group_array(distinct ${ownerOf(id)})`.mapWith((keys): number[] =>
        JSON.parse(keys),
      ),
    })
    .from(usageSums)
    .where(gt(usageSums.unpricedCount, 0))
    .groupBy(model, isFast)
    .all()
}
