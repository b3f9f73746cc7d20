/** The promised shapes: `tidemark export` and `/api/v1`. Fields may be added, never changed or removed. */
import { z } from 'zod'
import { Count, certainty, Instant, Usd } from './common.ts'
import { FACT_KINDS, FATES, OUTCOMES, REBUILD_CAUSES, SPEAKERS, TRIGGERS } from './enums.ts'

export const tokenCounts = {
  inputTokens: Count.nullable(),
  outputTokens: Count.nullable(),
  cacheReadTokens: Count.nullable(),
  cacheWriteTokens: Count.nullable(),
}

const inLane = { sessionId: z.string(), agent: z.string(), lane: z.string() }

export const Totals = z.object({
  sessionCount: Count,
  requestCount: Count,
  roundCount: Count,
  ...tokenCounts,
  costUsd: Usd,
  isCostPartial: z.boolean().describe('Some requests have no price and are left out of costUsd'),
  unpricedModels: z.array(z.string()),
  ...certainty,
})
export type Totals = z.infer<typeof Totals>

export const GroupTotals = z.object({
  key: z
    .string()
    .nullable()
    .describe(
      "A local day, a week's Monday, a month, a name or a pull request's address; null for what has none",
    ),
  repository: z.string().nullable().describe("A branch's project; null in other groupings"),
  ...Totals.shape,
  sessionCount: Count.describe('A session counts in every group that it worked in'),
  inferredRequestCount: Count.describe(
    "Of a pull request's requests, those that were not made on its branch",
  ),
  inferredCostUsd: Usd.describe('Their part of costUsd'),
})
export type GroupTotals = z.infer<typeof GroupTotals>

export const SessionRow = z.object({
  sessionId: z.string(),
  agent: z.string(),
  project: z.string().nullable().describe('The working folder'),
  title: z.string().nullable(),
  startedAt: Instant.nullable(),
  endedAt: Instant.nullable(),
  bytes: Count.describe('Size on disk, with its subagents'),
  eventCount: Count.describe('Records in its transcripts'),
  requestCount: Count,
  roundCount: Count.describe('Its own rounds, in every lane'),
  mainRoundCount: Count.describe('Its own rounds in the main lane'),
  inheritedRoundCount: Count.describe('Rounds that a fork copied from another session'),
  peakContextTokens: Count.nullable(),
  costUsd: Usd,
  isCostPartial: z.boolean(),
  outcome: z.enum(OUTCOMES).nullable(),
  repository: z
    .string()
    .nullable()
    .describe('Its project: the name in the config, else the remote, else the main folder'),
  branch: z.string().nullable().describe('The last that it records'),
  pullRequests: z.array(z.string()).describe('The addresses of those that it opened or worked on'),
  isAutomated: z.boolean().describe('Its transcript says that a script or an SDK drove it'),
  machine: z.string().nullable().describe('The machine that it counts under; null until that has synced'),
  person: z.string().nullable().describe("That machine's role in the team's database"),
  ...certainty,
})
export type SessionRow = z.infer<typeof SessionRow>

export const RoundRow = z.object({
  recordId: z.string(),
  ...inLane,
  lane: z.string().describe('"main", or the id of a subagent'),
  roundNumber: Count.describe('Counts from 1 in each lane'),
  at: Instant.nullable(),
  trigger: z.enum(TRIGGERS),
  focus: z.string().nullable(),
  model: z.string().nullable(),
  reportedPreTokens: Count.nullable(),
  contextBeforeTokens: Count.nullable(),
  contextAfterTokens: Count.nullable(),
  cacheWriteAfterTokens: Count.nullable(),
  segmentBytes: Count.nullable(),
  summaryBytes: Count.nullable(),
  summaryChars: Count.nullable(),
  summarisingUsd: Usd,
  rebuildUsd: Usd.describe('The premium over continuing; 0 when continuing would have cost more'),
  rereadUsd: Usd,
  breakEvenRequests: Count.nullable(),
  ...certainty,
})
export type RoundRow = z.infer<typeof RoundRow>

export const RequestRow = z.object({
  ...inLane,
  purpose: z.enum(['ordinary', 'summarising', 'side']),
  at: Instant.nullable(),
  model: z.string().nullable(),
  ...tokenCounts,
  contextTokens: Count.nullable(),
  costUsd: Usd,
  ...certainty,
})
export type RequestRow = z.infer<typeof RequestRow>

export const RebuildRow = z.object({
  ...inLane,
  at: Instant.nullable(),
  cause: z.enum(REBUILD_CAUSES).describe('Later releases may add causes'),
  lostTokens: Count.describe('What the cache had held, and the request sent again'),
  costUsd: Usd.describe('What they cost beyond reading them from the cache, at API list prices'),
  ...certainty,
})
export type RebuildRow = z.infer<typeof RebuildRow>

export const LimitRow = z.object({
  agent: z.string(),
  at: Instant,
  windowMinutes: Count.nullable(),
  usedPercent: z.number().describe('Of the window, from 0 to 100; 100 for a refused request'),
  resetsAt: Instant.nullable(),
  isHit: z.boolean().describe('A limit refused a request'),
  plan: z.string().nullable(),
  limit: z
    .string()
    .nullable()
    .describe("`general`, or the agent's id of a limit beside it, such as one model's own"),
  ...certainty,
})
export type LimitRow = z.infer<typeof LimitRow>

export const FactRow = z.object({
  ...inLane,
  roundNumber: Count,
  kind: z.enum(FACT_KINDS),
  source: z.enum(SPEAKERS).describe('Who said it'),
  text: z.string(),
  at: Instant.nullable().describe('When it was first known'),
  fate: z
    .enum(FATES)
    .nullable()
    .describe('In this round; a fact has a row for each round up to the one that loses it'),
  generation: Count.describe('The rounds that it has been through since it was last said, this one included'),
  rank: Count.nullable().describe("Counts from 1 among the round's leading losses; null for any other fact"),
  ...certainty,
})
export type FactRow = z.infer<typeof FactRow>
