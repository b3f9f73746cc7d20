/** Derived from the sightings, and priced. Bulk tables take their ids from `rowId` with the session's key. */
import type { Rebuild, RoundBill, RoundPrice } from '@tidemark/analysis/cost'
import type { Outcome } from '@tidemark/analysis/outcomes'
import type { Sparkline } from '@tidemark/analysis/summary'
import type { Trigger } from '@tidemark/transcripts/events'
import { sql } from 'drizzle-orm'
import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, json, pricingColumns, requestColumns, stretchColumn } from './columns.ts'

/** The few sessions that a count of rounds or of gaps has to look at. A query must say it in these words. */
export const IS_NOTABLE = sql`(round_count > 0 or hides_rounds or unmetered_request_count > 0)`

/** `modelLines` has one for each model. No other model's line contains it. */
export const toModelLine = (model: string | null): string => `\t${JSON.stringify(model)}\n`

/** Lists scan this table, so it holds nothing long. */
export const summaries = sqliteTable(
  'summaries',
  {
    key: integer('session_key').primaryKey(),
    agent: text().notNull(),
    sessionId: text().notNull(),
    isAutomated: flag(),
    startedAtMs: integer(),
    endedAtMs: integer(),
    bytes: integer().notNull(),
    eventCount: integer().notNull(),
    requestCount: integer().notNull(),
    mainRequestCount: integer().notNull(),
    unmeteredRequestCount: integer().notNull(),
    roundCount: integer().notNull(),
    mainRoundCount: integer().notNull(),
    inheritedRoundCount: integer().notNull(),
    hidesRounds: flag(),
    /** This machine has read some of it, and so has text. */
    isHere: flag().default(true),
    /** Null for this machine. */
    machineId: text(),
    peakContextTokens: integer(),
    lastContextTokens: integer(),
    /** Of the whole session, at the prices of `price_stamps`. */
    costUsd: real(),
    isCostPartial: flag().default(false),
    /** What its usage sums span, by which most sessions pass or fail a filter without a look at them. */
    firstSumAtMs: integer(),
    lastSumAtMs: integer(),
    modelLines: text(),
    /** Null until the second pass has reached the session. */
    outcome: text().$type<Outcome>(),
    projectKey: text(),
    project: text(),
    branch: text(),
    title: text(),
    remote: text(),
    folderLinks: json<Record<string, string>>(),
  },
  (table) => [
    index('summaries_by_project').on(
      table.projectKey,
      table.project,
      table.remote,
      table.folderLinks,
      table.startedAtMs,
    ),
    index('summaries_by_start').on(table.startedAtMs, table.agent, table.sessionId),
    index('summaries_by_machine').on(table.machineId),
    index('summaries_silent').on(table.key).where(sql`request_count = 0`),
    index('summaries_unmetered').on(table.key).where(sql`unmetered_request_count > 0`),
    index('summaries_by_cost').on(table.costUsd),
    index('summaries_by_kind').on(
      table.agent,
      table.isAutomated,
      table.bytes,
      table.startedAtMs,
      table.endedAtMs,
    ),
    index('summaries_notable').on(table.roundCount).where(IS_NOTABLE),
    index('summaries_by_end').on(table.endedAtMs),
  ],
)

/** What only a list of sessions needs. */
export const listings = sqliteTable('listings', {
  sessionKey: integer().primaryKey(),
  searchText: text().notNull(),
  titleSortKey: text(),
  sparkline: json<Sparkline>().notNull(),
})

export const requests = sqliteTable('requests', {
  id: integer().primaryKey(),
  ...requestColumns(),
  stretch: stretchColumn(),
})

export const rounds = sqliteTable('rounds', {
  id: integer().primaryKey(),
  recordId: text().notNull(),
  lane: text().notNull(),
  roundNumber: integer().notNull(),
  requestsBefore: integer().notNull(),
  atMs: integer(),
  trigger: text().$type<Trigger>().notNull(),
  focus: text(),
  model: text(),
  reportedPreTokens: integer(),
  contextBeforeTokens: integer(),
  contextAfterTokens: integer(),
  cacheWriteAfterTokens: integer(),
  segmentBytes: integer(),
  summaryBytes: integer(),
  summaryChars: integer(),
  prefixTokens: integer(),
  retainedTokens: integer(),
  rereadTokens: integer(),
  /** Of the user's messages for which this was the first round. */
  keptMessageCount: integer().notNull(),
  droppedMessageCount: integer().notNull(),
  priced: json<RoundPrice['priced']>().notNull(),
  payback: json<RoundPrice['payback']>(),
  bill: json<RoundBill>().notNull(),
  stretch: stretchColumn(),
})

export const rebuilds = sqliteTable('rebuilds', {
  id: integer().primaryKey(),
  ...pricingColumns(),
  lane: text().notNull(),
  requestIndex: integer().notNull(),
  cause: text().$type<Rebuild['cause']>().notNull(),
  gapMs: integer(),
  cache: text().$type<Rebuild['cache']>().notNull(),
  contextTokens: integer().notNull(),
  lostTokens: integer().notNull(),
  writtenTokens: integer().notNull(),
  costUsd: real(),
  stretch: stretchColumn(),
})

/** One row, which names the prices that every stored dollar was worked out with. */
export const priceStamps = sqliteTable('price_stamps', { stamp: integer().notNull() })
