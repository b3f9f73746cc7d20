/** `GET /api/internal/advisor`, its backtest, and `tidemark advisor backtest --json`. */
import { z } from 'zod'
import { Count, Instant, Period } from '../v1/common.ts'
import { Filter } from '../v1/filter.ts'
import { MAX_TRIED_INTERVAL_SECONDS, MAX_TRIED_THRESHOLD } from '../words/advisor.ts'

const SessionName = z.object({
  agent: z.string(),
  sessionId: z.string(),
  title: z.string().nullable(),
  project: z.string().nullable(),
})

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

export const Strategy = z.enum(['advisor', 'every-50-calls', 'window-80-percent'])
export type Strategy = z.infer<typeof Strategy>

export const StrategyScore = z.object({
  strategy: Strategy,
  suggestionCount: Count,
  suggestionsPerHour: z.number().nullable(),
  mostPerSegment: Count,
  precededRoundCount: Count.describe(
    "Automatic rounds with a suggestion at a turn's end in the second half of their segment",
  ),
  precededShare: z.number().nullable(),
  judgedCount: Count.describe('Suggestions that at least one call followed'),
  midTaskShare: z.number().nullable().describe('Of those: the turn went on, or the same work did'),
  sameWorkShare: z.number().nullable().describe('Of those: the same work went on, wherever the turn ended'),
})
export type StrategyScore = z.infer<typeof StrategyScore>

export const Backtest = z.object({
  headline: z.string(),
  period: Period,
  sessionCount: Count,
  olderSessionCount: Count.describe('Sessions that match the filters but were not replayed'),
  activeHours: z.number(),
  autoRoundCount: Count,
  pausedRoundCount: Count.describe('Automatic rounds in the second half of whose segment any turn ended'),
  warnedRoundCount: Count.describe('Automatic rounds with a suggestion or the overflow warning in that half'),
  overflowWarningCount: Count,
  coldCacheWarningCount: Count,
  scores: z.array(StrategyScore),
  settings: z.object({ threshold: z.number(), strict: z.boolean(), minIntervalSeconds: z.number() }),
  paste: z.string().nullable().describe('The command that keeps the tried settings'),
  sessions: z
    .array(SessionName.extend({ autoRoundCount: Count, precededRoundCount: Count, suggestionCount: Count }))
    .describe('The few with the most automatic rounds'),
})
export type Backtest = z.infer<typeof Backtest>

/** What the advisor would have said in one session's main lane. */
export const ReplayedAdvice = z.object({
  items: z.array(z.object({ kind: AdviceKind, requestIndex: Count, contextTokens: Count, text: z.string() })),
})
export type ReplayedAdvice = z.infer<typeof ReplayedAdvice>

export const WatchedSession = SessionName.extend({
  isDue: z.boolean(),
  /** Null for carrying on. */
  action: z.enum(['compact', 'handoff']).nullable(),
  verdict: z.string(),
  reason: z.string(),
  whyNow: z.array(z.string()),
  quietBecause: z.array(z.string()),
  count: z.number(),
  /** Null for never. */
  threshold: z.number().nullable(),
  adjustments: z.array(z.string()),
  contextTokens: Count.nullable(),
  ceilingTokens: Count.nullable(),
  /** The ceiling is the window, since no automatic round is known to come. */
  isCeilingWindow: z.boolean(),
  /** An estimate, until the ceiling. */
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
  /** As JSON, or as words for a list. */
  value: z.string(),
  /** Null for a default. */
  file: z.string().nullable(),
})
export type SettingInForce = z.infer<typeof SettingInForce>

export const AdvisorView = z.object({
  headline: z.string(),
  /** Whether the hook has ever been called, however it was installed. */
  hasHookRun: z.boolean(),
  live: z.array(WatchedSession),
  past: z.array(PastAdvice),
  /** The project whose own files are included in `settings`. */
  settingsProject: z.string().nullable(),
  settings: z.array(SettingInForce),
  problems: z.array(z.string()),
})
export type AdvisorView = z.infer<typeof AdvisorView>
