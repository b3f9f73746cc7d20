/** What commands print with `--json`. These shapes are promised, so none is derived from a page's. */
import { z } from 'zod'
import { Count, certainty, Instant, Period, SessionName, Usd } from './common.ts'
import { CONSEQUENCE_KINDS, STRATEGIES } from './enums.ts'
import { FactRow, RoundRow } from './exports.ts'

/** `tidemark report --json` */
export const Report = z.object({
  headline: z.string(),
  /** Whether compaction goes with worse work. */
  verdict: z.string(),
  period: Period,
  /** The three changes that would have saved most. `savingUsd` is always an estimate. */
  changes: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      evidence: z.string(),
      remedy: z.string(),
      paste: z.string().nullable(),
      savingUsd: Usd,
    }),
  ),
  /** The two session counts cover only sessions of `minBytes` or more. */
  sessionCount: Count,
  compactedSessionCount: Count,
  minBytes: Count,
  roundCount: Count,
  costUsd: Usd,
  carryUsd: Usd,
  billUsd: Usd,
  netSavingUsd: Usd,
  /** Some of these dollars leave out a part that is unpriced or unknown. */
  isCostPartial: z.boolean(),
  rereadRate: z.number().nullable(),
  ...certainty,
})
export type Report = z.infer<typeof Report>

/** The user's messages that went into a round. Any that the last three counts leave out were found in its summary. */
export const MessageCounts = z.object({
  count: Count,
  missingCount: Count,
  handedBackCount: Count,
  unknownCount: Count,
})
export type MessageCounts = z.infer<typeof MessageCounts>

const Loss = FactRow.pick({ kind: true, text: true, at: true, fate: true }).extend({
  habit: z.enum(['say-preference', 'write-it-down']),
})

/** `tidemark losses --json` */
export const Losses = z.object({
  sessionId: z.string(),
  agent: z.string(),
  rounds: z.array(
    RoundRow.pick({ lane: true, roundNumber: true, at: true, trigger: true }).extend({
      factCount: Count,
      keptCount: Count.nullable(),
      blurredCount: Count.nullable(),
      lostCount: Count.nullable(),
      losses: z.array(Loss),
      moreLosses: z.array(Loss),
      messages: MessageCounts.nullable(),
      consequences: z.array(
        z.object({
          kind: z.enum(CONSEQUENCE_KINDS),
          before: z.string(),
          after: z.string(),
          costUsd: Usd,
        }),
      ),
      ...certainty,
    }),
  ),
})
export type Losses = z.infer<typeof Losses>

/** `tidemark pins --json` and `GET /pins`, oldest first. `project` is null for a pin that holds everywhere. */
export const Pins = z.array(
  z.object({ id: z.string(), text: z.string(), project: z.string().nullable(), createdAt: Instant }),
)
export type Pins = z.infer<typeof Pins>

export const StrategyScore = z.object({
  strategy: z.enum(STRATEGIES),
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

/** `tidemark advisor backtest --json`, and `GET /api/internal/advisor/backtest`. */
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
