/** The routes under `/api/internal/advisor`. */
import { z } from 'zod'
import { Count, Instant, SessionName } from '../v1/common.ts'
import { Filter } from '../v1/filter.ts'
import { MAX_TRIED_INTERVAL_SECONDS, MAX_TRIED_THRESHOLD } from './limits.ts'

const AdviceKind = z.enum(['pause', 'overflow', 'cold-cache', 'asked'])

/** Settings to try in place of those in force. */
export const Trial = z.object({
  threshold: z.coerce.number().positive().max(MAX_TRIED_THRESHOLD).optional(),
  strict: z.stringbool().optional(),
  minInterval: z.coerce.number().min(0).max(MAX_TRIED_INTERVAL_SECONDS).optional().describe('In seconds'),
})
export type Trial = z.infer<typeof Trial>

export const BacktestQuery = Filter.extend({
  ...Trial.shape,
  sessions: z.coerce.number().int().min(1).optional(),
})
export type BacktestQuery = z.infer<typeof BacktestQuery>

/** What the advisor would have said in one session's main lane. */
export const ReplayedAdvice = z.object({
  items: z.array(z.object({ kind: AdviceKind, requestIndex: Count, contextTokens: Count, text: z.string() })),
})
export type ReplayedAdvice = z.infer<typeof ReplayedAdvice>

export const WatchedSession = SessionName.extend({
  isDue: z.boolean(),
  /** Null when the advice is to carry on. */
  action: z.enum(['compact', 'handoff']).nullable(),
  /** What the user types in this agent to take that action. */
  command: z.string().nullable(),
  verdict: z.string(),
  reason: z.string(),
  whyNow: z.array(z.string()),
  quietBecause: z.array(z.string()),
  count: z.number(),
  /** Null when no count of work would prompt a suggestion. */
  threshold: z.number().nullable(),
  adjustments: z.array(z.string()),
  contextTokens: Count.nullable(),
  ceilingTokens: Count.nullable(),
  /** The ceiling is the window, since no automatic round is known to come. */
  isCeilingWindow: z.boolean(),
  /** An estimate of the requests that fit before the ceiling. */
  requestsLeft: Count.nullable(),
  roundCount: Count,
  boundaryCount: Count,
  recentCalls: z.object({ count: z.number(), failedCount: z.number() }),
  activity: z.string(),
  prices: z.string().nullable(),
})
export type WatchedSession = z.infer<typeof WatchedSession>

export const PastAdvice = z.object({
  session: SessionName,
  at: Instant,
  occasion: z.string(),
  contextTokens: Count.nullable(),
  response: z.enum(['taken', 'deferred', 'dismissed', 'passed-over', 'stopped', 'open']),
  followed: z.string(),
  /** The record id of the next round. */
  round: z.string().nullable(),
})
export type PastAdvice = z.infer<typeof PastAdvice>

export const SettingInForce = z.object({
  key: z.string(),
  /** The value as JSON, or in words where it is a list. */
  value: z.string(),
  /** The file that sets it. Null for a default. */
  file: z.string().nullable(),
})
export type SettingInForce = z.infer<typeof SettingInForce>

export const AdvisorView = z.object({
  headline: z.string(),
  /** The agents in use that the hook has not run in, however it may have been installed. */
  /** The index has other machines' sessions, and none of this one's fits the filters. */
  isAllElsewhere: z.boolean(),
  unhookedAgents: z.array(z.object({ agent: z.string(), name: z.string() })),
  live: z.array(WatchedSession),
  past: z.array(PastAdvice),
  /** The project whose own files are included in `settings`. */
  settingsProject: z.string().nullable(),
  settings: z.array(SettingInForce),
  problems: z.array(z.string()),
})
export type AdvisorView = z.infer<typeof AdvisorView>
