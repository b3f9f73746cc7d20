/** Derived by the first pass, in tokens. Everything here can be rebuilt from the sightings. */
import type { RoundBill } from '@tidemark/analysis/cost'
import type { Sparkline } from '@tidemark/analysis/summary'
import type { PriceOption, Trigger } from '@tidemark/transcripts/events'
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, json, requestColumns } from './columns.ts'

export const summaries = sqliteTable(
  'summaries',
  {
    sessionKey: integer().primaryKey(),
    project: text(),
    projectKey: text(),
    remote: text(),
    folderLinks: json<Record<string, string>>(),
    branch: text(),
    isAutomated: flag().default(false),
    title: text(),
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
    peakContextTokens: integer(),
    lastContextTokens: integer(),
    sparkline: json<Sparkline>().notNull(),
  },
  (table) => [index('summaries_by_project').on(table.projectKey, table.project)],
)

/** In the three tables below, an id comes from `rowId` with the session's key. */
export const requests = sqliteTable('requests', { id: integer().primaryKey(), ...requestColumns() })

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
  bill: json<RoundBill>().notNull(),
})

export const usageSums = sqliteTable('usage_sums', {
  id: integer().primaryKey(),
  atMs: integer(),
  model: text(),
  isFast: flag(),
  priceOption: text().$type<PriceOption>(),
  contextTokens: integer().notNull(),
  requestCount: integer().notNull(),
  inputTokens: integer().notNull(),
  outputTokens: integer().notNull(),
  cacheReadTokens: integer().notNull(),
  cacheWriteTokens: integer().notNull(),
  cacheWrite1hTokens: integer('cache_write_1h_tokens').notNull(),
  stubRequestCount: integer().notNull(),
  missingOutputTokens: integer().notNull(),
})
