import type { PlanReading } from '@tidemark/transcripts/events'
import { sql } from 'drizzle-orm'
import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag } from './columns.ts'
import type { EveryField } from './sightings.ts'

/** What sessions were told of their plan's limits. The status line's readings are in no transcript, so none hangs from one. */
export const planReadings = sqliteTable(
  'plan_readings',
  {
    /** A hash of the session and `planReadingKey`, so that storing a reading again changes nothing. */
    id: integer().primaryKey(),
    agent: text().notNull(),
    sessionId: text().notNull(),
    atMs: integer().notNull(),
    lastAtMs: integer().notNull(),
    limitId: text(),
    plan: text(),
    windowMinutes: integer(),
    resetsAtMs: integer(),
    usedPercent: real().notNull(),
    isHit: flag(),
  } satisfies EveryField<PlanReading & { id: number; agent: string; sessionId: string }>,
  (table) => [
    index('plan_readings_by_window').on(
      table.resetsAtMs,
      table.agent,
      table.windowMinutes,
      table.limitId,
      table.plan,
      table.usedPercent,
      table.atMs,
      table.lastAtMs,
    ),
    index('plan_readings_by_first_time').on(table.atMs).where(sql`not is_hit`),
    index('plan_readings_by_last_time').on(table.lastAtMs).where(sql`not is_hit and last_at_ms > at_ms`),
    index('plan_readings_hits').on(table.atMs).where(sql`is_hit`),
  ],
)
