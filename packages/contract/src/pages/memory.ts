/** The ledger, as the pages show it. Every fate is an estimate. */
import { z } from 'zod'
import { Count, Instant, Money, Paging, Period, pageOf } from '../v1/common.ts'
import { Filter } from '../v1/filter.ts'
import { Interval } from '../v1/interval.ts'

export const FactKind = z.enum([
  'instruction',
  'decision',
  'reason',
  'rejected',
  'failed-attempt',
  'error',
  'command',
  'commit',
  'reference',
  'file-edited',
  'file-read',
  'line-reference',
  'task',
  'aside',
])
export type FactKind = z.infer<typeof FactKind>
export const Fate = z.enum(['kept', 'blurred', 'lost'])
export type Fate = z.infer<typeof Fate>
export const ConsequenceKind = z.enum(['failed-again', 'read-again'])
export type ConsequenceKind = z.infer<typeof ConsequenceKind>
export const Speaker = z.enum(['user', 'agent', 'tool'])

const Owner = z.object({
  sessionId: z.string(),
  agent: z.string(),
  title: z.string().nullable(),
  project: z.string().nullable(),
})

/** A fact, a prompt or a summary. */
export const Quoted = z.object({
  session: Owner,
  lane: z.string(),
  entryIndex: Count,
  at: Instant.nullable(),
  kind: z.enum([...FactKind.options, 'prompt', 'summary']),
  source: Speaker,
  text: z.string(),
  /** A summary's own round, and for anything else the next. Null where none has followed. */
  roundNumber: Count.nullable(),
  /** Round by round. Empty for what no round has passed over, and for prompts and summaries. */
  fates: z.array(z.object({ roundNumber: Count, fate: Fate.nullable() })),
})
export type Quoted = z.infer<typeof Quoted>

/** `text` is what is no longer in the context: of a message, the sentences that were not found. */
export const Loss = Quoted.extend({
  fate: Fate.nullable(),
  /** For a message that is short enough to pin. */
  pinCommand: z.string().nullable(),
})
export type Loss = z.infer<typeof Loss>

/** Of the user's messages that went into a round. Those that are in none of the last three were found. */
export const MessageCounts = z.object({
  count: Count,
  missingCount: Count,
  handedBackCount: Count,
  unknownCount: Count,
})
export type MessageCounts = z.infer<typeof MessageCounts>

/** Blurred and lost facts are both `dropped`: matching words tells them apart only half of the time. */
export const Tally = z.object({ kept: Count, dropped: Count })
export type Tally = z.infer<typeof Tally>

const Moment = z.object({ entryIndex: Count, at: Instant.nullable(), text: z.string() })
export const Consequence = z.object({
  session: Owner,
  lane: z.string(),
  roundNumber: Count,
  kind: ConsequenceKind,
  earlier: Moment,
  later: Moment,
  cost: Money,
})
export type Consequence = z.infer<typeof Consequence>

const Rate = z.object({ repeatCount: Count, chanceCount: Count })
export const Repeats = z.object({
  kind: ConsequenceKind,
  count: Count,
  cost: Money,
  acrossRound: Rate,
  noRound: Rate,
})
export type Repeats = z.infer<typeof Repeats>

/** `GET /sessions/…/ledger` */
export const RoundLedger = z.object({
  /** Why the fates are not known, if they are not. */
  unknown: z.string().nullable(),
  factCount: Count,
  messages: MessageCounts,
  losses: z.array(Loss),
  consequences: z.array(Consequence),
})
export type RoundLedger = z.infer<typeof RoundLedger>
export const LedgerQuery = z.object({ lane: z.string(), roundNumber: z.coerce.number().pipe(Count) })
export type LedgerQuery = z.infer<typeof LedgerQuery>

const Whole = z.coerce.number().pipe(Count).optional()

/** Which verdicts to list. */
export const FactSelection = z.object({
  session: z.string().optional(),
  lane: z.string().optional(),
  roundNumber: Whole,
  kind: FactKind.optional(),
  fate: z.enum(['kept', 'dropped']).optional(),
  minGeneration: Whole,
  maxGeneration: Whole,
})
export type FactSelection = z.infer<typeof FactSelection>
export const FactQuery = Filter.extend({ ...Paging.shape, ...FactSelection.shape })
export type FactQuery = z.infer<typeof FactQuery>

export const SearchQuery = Filter.extend({
  ...Paging.shape,
  q: z.string().max(500),
  session: z.string().optional(),
})
export type SearchQuery = z.infer<typeof SearchQuery>

/** `GET /facts` and `GET /search` */
export const QuotedList = pageOf(Quoted)
export type QuotedList = z.infer<typeof QuotedList>

export const Survival = z.object({
  label: z.string(),
  selection: FactSelection,
  tally: Tally,
  roundCount: Count,
  /** Of the share kept. Null with fewer than three sessions. */
  interval: Interval.nullable(),
})
export type Survival = z.infer<typeof Survival>

/** `GET /memory` */
export const Memory = z.object({
  headline: z.string(),
  period: Period,
  roundCount: Count,
  unreadableRoundCount: Count,
  pendingRoundCount: Count,
  byKind: z.array(Survival),
  byGeneration: z.array(Survival),
  repeats: z.array(Repeats),
})
export type Memory = z.infer<typeof Memory>
