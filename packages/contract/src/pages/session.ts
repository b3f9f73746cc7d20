/** The routes under `/api/internal/sessions/:agent/:sessionId`. */
import { z } from 'zod'
import { MessageCounts } from '../v1/commands.ts'
import { Count, Instant, pageOf } from '../v1/common.ts'
import { OUTCOMES } from '../v1/enums.ts'
import { Money } from './common.ts'
import { MARK_KINDS } from './enums.ts'
import { BilledRound } from './rounds.ts'
import { ListedSession } from './sessions.ts'

/** Where auto-compaction fires in a lane. The window is seldom recorded, so both figures can be unknown. */
export const WindowLimits = z.object({
  windowTokens: Count.nullable(),
  thresholdTokens: Count.nullable(),
  /** Tells a threshold that the user switched off from one that is unknown. */
  isSwitchedOff: z.boolean().optional(),
  isEstimated: z.boolean(),
  /** One sentence on where the figures come from, or why there are none. */
  basis: z.string(),
})
export type WindowLimits = z.infer<typeof WindowLimits>

/** An item of a lane's transcript. `entryIndex` is its offset in the transcript route. */
const place = { entryIndex: Count, requestsBefore: Count }

export const Mark = z.object({
  ...place,
  kind: z.enum(MARK_KINDS),
  label: z.string().nullable(),
})
export type Mark = z.infer<typeof Mark>

export const Segment = z.object({
  firstRequestIndex: Count,
  requestCount: Count,
  /** How many times it has been summarised by now; 0 for the current one. */
  generation: Count,
  /** What entered the context during this segment. */
  addedTokens: Count,
})
export type Segment = z.infer<typeof Segment>

/** What a round dropped, and what was done twice before the next. */
export const RoundCheck = z.object({
  isReadable: z.boolean(),
  /** Only the messages were checked, against the client's list of those that stayed. */
  isByKeptList: z.boolean(),
  factCount: Count,
  messages: MessageCounts,
  /** The commands, tasks and plans that are no longer in the context. */
  commandCount: Count,
  taskCount: Count,
  planCount: Count,
  failedAgainCount: Count,
  readAgainCount: Count,
})
export type RoundCheck = z.infer<typeof RoundCheck>

export const LaneView = z.object({
  lane: z.string(),
  label: z.string().nullable(),
  model: z.string().nullable(),
  limits: WindowLimits,
  /** One value per request, in order. */
  contextTokens: z.array(Count),
  atMs: z.array(z.number().nullable()),
  /** The first so many requests are a fork's copy of another session's. */
  inheritedRequestCount: Count,
  /** `check` is null for an inherited round, and until a round has been analysed. */
  rounds: z.array(BilledRound.extend({ entryIndex: Count, check: RoundCheck.nullable() })),
  marks: z.array(Mark),
  segments: z.array(Segment),
  /** The last segment's `addedTokens` over all segments': what the model still sees word for word. */
  verbatimShare: z.number().nullable(),
  entryCount: Count,
  cost: Money,
})
export type LaneView = z.infer<typeof LaneView>

export const Evidence = z.object({ ...place, lane: z.string(), rung: z.enum(OUTCOMES), label: z.string() })
export type Evidence = z.infer<typeof Evidence>

/** `GET /` */
export const SessionView = z.object({
  headline: z.string(),
  session: ListedSession,
  agentName: z.string(),
  gitBranch: z.string().nullable(),
  clientVersion: z.string().nullable(),
  inheritsFromSessionId: z.string().nullable(),
  /** The transcript has left the disk; the page shows what the index kept. */
  isSourceGone: z.boolean(),
  /** Set where the text, or more of it, is on the session's own machine. `isYours` is whether that is the user's. */
  elsewhere: z.object({ isYours: z.boolean() }).nullable(),
  /** The main lane first, if there is one. */
  lanes: z.array(LaneView),
  evidence: z.array(Evidence),
})
export type SessionView = z.infer<typeof SessionView>

/** Names one round. */
export const RecordQuery = z.object({ recordId: z.string() })
export type RecordQuery = z.infer<typeof RecordQuery>

/** `GET /summary` */
export const RoundSummary = z.object({
  /** Null where the summary is not recorded. */
  sections: z.array(z.object({ heading: z.string(), text: z.string(), isWrapper: z.boolean() })).nullable(),
  /** Null where the client does not record what it re-attached. */
  reattached: z
    .array(z.object({ kind: z.enum(['file', 'file-reference', 'other']), name: z.string(), chars: Count }))
    .nullable(),
  preservedRecordCount: Count.nullable(),
})
export type RoundSummary = z.infer<typeof RoundSummary>

export const TranscriptQuery = z.object({
  lane: z.string().default('main'),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(200).default(50),
})
export type TranscriptQuery = z.infer<typeof TranscriptQuery>

export const TranscriptEntry = z.object({
  ...place,
  kind: z.enum([
    'prompt',
    'command',
    'reply',
    'thinking',
    'call',
    'result',
    'file',
    'file-reference',
    'file-change',
    'standing',
    'injected',
    'microcompaction',
    'round',
  ]),
  at: Instant.nullable(),
  /** The tool, command or attachment; for a round, "Round 2". */
  name: z.string().nullable(),
  path: z.string().nullable(),
  status: z.enum(['ok', 'error', 'refused', 'cancelled', 'started']).nullable(),
  /** The length of the whole entry; `text` may be shorter. */
  chars: Count,
  text: z.string().nullable(),
  isCut: z.boolean(),
  /** The record could not be read from its file, so `text` is only what the index kept. */
  isFromIndex: z.boolean(),
  isInherited: z.boolean(),
})
export type TranscriptEntry = z.infer<typeof TranscriptEntry>

/** `GET /transcript` */
export const TranscriptPage = pageOf(TranscriptEntry)
export type TranscriptPage = z.infer<typeof TranscriptPage>

export const PlaceQuery = z.object({
  lane: z.string().default('main'),
  requestIndex: z.coerce.number().int().min(0),
})
export type PlaceQuery = z.infer<typeof PlaceQuery>

/** `GET /place`: where a request's reply begins in the transcript. */
export const Place = z.object({ entryIndex: Count })
export type Place = z.infer<typeof Place>

/** `GET /handoff` */
export const Handoff = z.object({
  sessionId: z.string(),
  markdown: z.string(),
  /** The agent's command to compact, with a focus where it takes one, and short enough to paste. */
  compactLine: z.string(),
})
export type Handoff = z.infer<typeof Handoff>
