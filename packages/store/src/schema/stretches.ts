/** Each session's requests by folder, branch and pull request, with their sums. Ids come from `rowId`. */
import { sql } from 'drizzle-orm'
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag } from './columns.ts'
import { mapCounters } from './usage.ts'

export const GROUPED_COUNTERS = [
  'requestCount',
  'chargeCount',
  'inputTokens',
  'outputTokens',
  'cacheReadTokens',
  'cacheWriteTokens',
  'costParts',
  'unpricedCount',
] as const

export const stretches = sqliteTable(
  'stretches',
  {
    id: integer().primaryKey(),
    ...mapCounters(() => integer().notNull()),
    /** Its first and last quarter hour. Null if it has no request, or one with no time. */
    firstSumAtMs: integer(),
    lastSumAtMs: integer(),
    /** These four depend on other sessions too, and are set by `settleStretches`. */
    isSettled: flag(),
    isInferred: flag(),
    pullRequest: text(),
    projectKey: text(),
    /** A hash of all that this session gives it to go by. */
    evidenceKey: integer().notNull(),
    startedAtMs: integer(),
    branch: text(),
    lastBranch: text(),
    leadsTo: text(),
    cwd: text(),
  },
  (table) => {
    // With these in its index, a grouping reads nothing else and sorts nothing.
    const summed = [
      table.firstSumAtMs,
      table.lastSumAtMs,
      ...GROUPED_COUNTERS.map((counter) => table[counter]),
    ]
    return [
      index('stretches_by_project').on(table.projectKey, ...summed),
      index('stretches_by_branch').on(table.branch, table.projectKey, ...summed),
      index('stretches_by_pull_request').on(table.pullRequest, table.isInferred, ...summed),
      index('stretches_unsettled').on(table.isSettled).where(sql`is_settled = 0`),
    ]
  },
)

/** One row: a hash of the projects and of every session's clues, as the stretches were last settled by them. */
export const settleStamps = sqliteTable('settle_stamps', { stamp: integer().notNull() })
