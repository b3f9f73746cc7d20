/** Why the window fills up. Every split of a context is an estimate; only the totals are recorded. */
import { z } from 'zod'
import { Count, Instant, Period, SessionName } from '../v1/common.ts'
import { Day, Money } from './common.ts'
import { CONTEXT_SOURCES } from './enums.ts'
import { Saving } from './savings.ts'

const carried = {
  /** Each token counted once, as it entered. */
  tokens: Count,
  /** Each token counted with every request that sent it. */
  sentTokens: Count,
  cost: Money,
}

export const SourceRow = z.object({ source: z.enum(CONTEXT_SOURCES), ...carried, sentShare: z.number() })
export type SourceRow = z.infer<typeof SourceRow>

export const CauseExample = SessionName.extend({
  lane: z.string(),
  entryIndex: Count,
  /** A path, or the start of a prompt. Null for standing config. */
  label: z.string().nullable(),
  tokens: Count,
  requestCount: Count,
  cost: Money,
})
export type CauseExample = z.infer<typeof CauseExample>

export const CauseId = z.enum(['never-left', 'rereads', 'whole-files', 'standing', 'many-tasks'])
export type CauseId = z.infer<typeof CauseId>

export const Cause = z.object({
  cause: CauseId,
  name: z.string(),
  caseCount: Count,
  sessionCount: Count,
  ...carried,
  change: Saving,
  /** The change would save too little to be recommended. */
  isTooSmall: z.boolean(),
  /** The costliest cases, at most one from each session. */
  examples: z.array(CauseExample),
})
export type Cause = z.infer<typeof Cause>

export const StandingPart = z.enum(['system-prompt', 'tools', 'instructions', 'skills', 'mcp', 'agents'])
export type StandingPart = z.infer<typeof StandingPart>

export const StandingPiece = z.object({
  part: StandingPart,
  name: z.string().nullable(),
  tokens: Count,
  loadedSessionCount: Count,
  /** Null for what is not called by name, such as an instruction file. */
  usedSessionCount: Count.nullable(),
  cost: Money,
})
export type StandingPiece = z.infer<typeof StandingPiece>

/** One agent's standing config in one project. */
export const ProjectStanding = z.object({
  project: z.string().nullable(),
  agent: z.string(),
  agentName: z.string(),
  sessionCount: Count,
  medianTokens: Count,
  cost: Money,
  /** The median of the sessions that began on each day. */
  days: z.array(z.object({ day: Day, tokens: Count })),
  /** The latest session that itemises any of it, or else the latest. */
  latest: z.object({
    sessionId: z.string(),
    at: Instant.nullable(),
    tokens: Count,
    unitemisedTokens: Count,
    pieces: z.array(StandingPiece),
  }),
  /** The skills and servers among those pieces that no session of the project used. */
  unused: z.object({ skillCount: Count, serverCount: Count, tokens: Count, cost: Money }),
})
export type ProjectStanding = z.infer<typeof ProjectStanding>

export const Carry = z.object({
  spend: Money.describe('What requests paid to send their context, as opposed to their output'),
  sentTokens: Count,
  resentShare: z
    .number()
    .nullable()
    .describe('The share of those tokens that had been sent before; an estimate'),
  readCount: Count.describe('File reads, through the shell too'),
  rereadCount: Count.describe('Reads of text that was still in the context, unchanged'),
  rereadRate: z.number().nullable(),
  pendingSessionCount: Count.describe('Sessions that are not analysed yet, and so are left out'),
})
export type Carry = z.infer<typeof Carry>

/** `GET /api/internal/window` with `Filter`. */
export const WindowReport = z.object({
  headline: z.string(),
  period: Period,
  sessionCount: Count,
  carry: Carry,
  sources: z.array(SourceRow),
  /** Costliest first. */
  causes: z.array(Cause),
  /** Costliest first. */
  projects: z.array(ProjectStanding),
})
export type WindowReport = z.infer<typeof WindowReport>

/** `GET /api/internal/changes` with `Filter`. */
export const Changes = z.object({
  savings: z.array(Saving).describe('At most three, largest first'),
  /** Why savings may be missing or too low. Null when every request has a price. */
  caveat: z.string().nullable(),
  carry: Carry,
})
export type Changes = z.infer<typeof Changes>

export const HeavyItem = z.object({
  source: z.enum(CONTEXT_SOURCES),
  /** Null where no entry of the transcript stands for it. */
  entryIndex: Count.nullable(),
  requestIndex: Count,
  /** The agent's name for the tool, or the kind of item. */
  name: z.string(),
  path: z.string().nullable(),
  /** The start of its command, prompt or reply. */
  excerpt: z.string().nullable(),
  tokens: Count,
  requestCount: Count,
  cost: Money,
})
export type HeavyItem = z.infer<typeof HeavyItem>

export const LaneQuery = z.object({ lane: z.string().default('main') })
export type LaneQuery = z.infer<typeof LaneQuery>

/** `GET /api/internal/sessions/:agent/:sessionId/window` */
export const LaneWindow = z.object({
  lane: z.string(),
  /** The sources that the lane has, each with one value per request. They add up to the recorded context. */
  sources: z.array(z.object({ source: z.enum(CONTEXT_SOURCES), tokens: z.array(Count), cost: Money })),
  /** What the lane's own requests paid to send their context. The sources' costs add up to it. */
  carrySpend: Money,
  heaviest: z.array(HeavyItem),
})
export type LaneWindow = z.infer<typeof LaneWindow>
