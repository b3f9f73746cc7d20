/** Sums of requests: each session's by quarter hour and price, and all sessions' by day, agent and model. */
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, pricingColumns, stretchColumn } from './columns.ts'

/** Whole numbers, so that they add up exactly in any order. Costs are in `PARTS_PER_USD`. */
export const COUNTERS = [
  'requestCount',
  'runTotalCount',
  'chargeCount',
  'inputTokens',
  'outputTokens',
  'cacheReadTokens',
  'cacheWriteTokens',
  'costParts',
  'unpricedCount',
  'stubRequestCount',
  'missingOutputTokens',
  'missingOutputCostParts',
  'unpricedStubCount',
] as const
export type Counter = (typeof COUNTERS)[number]

export function mapCounters<Value>(make: (counter: Counter) => Value): Record<Counter, Value> {
  return Object.fromEntries(COUNTERS.map((counter) => [counter, make(counter)])) as Record<Counter, Value>
}

export const usageSums = sqliteTable(
  'usage_sums',
  {
    id: integer().primaryKey(),
    ...pricingColumns(),
    contextTokens: integer().notNull(),
    ...mapCounters(() => integer().notNull()),
    cacheWrite1hTokens: integer('cache_write_1h_tokens').notNull(),
    stretch: stretchColumn(),
  },
  (table) => [index('usage_sums_by_time').on(table.atMs)],
)

/** A day runs from `atMs` to `untilMs`, in the time zone of the process that indexed. */
export const dailyUsage = sqliteTable('daily_usage', {
  /** The columns below as JSON, since some can be null, and whether its requests record their usage. */
  name: text().primaryKey(),
  atMs: integer(),
  untilMs: integer(),
  agent: text().notNull(),
  isAutomated: flag(),
  model: text(),
  ...mapCounters(() => integer().notNull()),
})
