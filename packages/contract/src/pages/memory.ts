/** What rounds kept and dropped, as the pages show it. Every fate is an estimate. */
import { z } from 'zod'
import { MessageCounts } from '../v1/commands.ts'
import { Count, Instant, Interval, Period, pageOf, SessionName } from '../v1/common.ts'
import { CONSEQUENCE_KINDS, FACT_KINDS, FATES, SPEAKERS } from '../v1/enums.ts'
import { PagedFilter } from '../v1/filter.ts'
import { CountParam, Money } from './common.ts'

/** A fact, a prompt or a summary. */
export const Quoted = z.object({
  session: SessionName,
  lane: z.string(),
  entryIndex: Count,
  at: Instant.nullable(),
  kind: z.enum([...FACT_KINDS, 'prompt', 'summary']),
  source: z.enum(SPEAKERS),
  text: z.string(),
  /** A summary's own round, and for anything else the next. Null where none has followed. */
  roundNumber: Count.nullable(),
  /** Its fate in each round. Empty if no round has followed it, and for prompts and summaries. */
  fates: z.array(z.object({ roundNumber: Count, fate: z.enum(FATES).nullable(), isByKeptList: z.boolean() })),
})
export type Quoted = z.infer<typeof Quoted>

/** `text` is what is no longer in the context: of a message, the sentences that were not found. */
export const Loss = Quoted.extend({
  fate: z.enum(FATES).nullable(),
  /** The command that pins the message, if it is short enough. */
  pinCommand: z.string().nullable(),
})
export type Loss = z.infer<typeof Loss>

/** Blurred and lost facts are both `dropped`: matching words tells them apart only half of the time. */
export const Tally = z.object({ kept: Count, dropped: Count })
export type Tally = z.infer<typeof Tally>

const Occurrence = z.object({ entryIndex: Count, at: Instant.nullable(), text: z.string() })
export const Consequence = z.object({
  session: SessionName,
  lane: z.string(),
  roundNumber: Count,
  kind: z.enum(CONSEQUENCE_KINDS),
  earlier: Occurrence,
  later: Occurrence,
  cost: Money,
})
export type Consequence = z.infer<typeof Consequence>

const Rate = z.object({ repeatCount: Count, chanceCount: Count })
export const Repeats = z.object({
  kind: z.enum(CONSEQUENCE_KINDS),
  count: Count,
  cost: Money,
  acrossRound: Rate,
  noRound: Rate,
})
export type Repeats = z.infer<typeof Repeats>

/** `GET /sessions/…/ledger` */
export const RoundLossList = z.object({
  /** Why the fates are not known, if they are not. */
  unknown: z.string().nullable(),
  /** The messages were checked all the same, against the client's list of those that stayed. */
  isByKeptList: z.boolean(),
  factCount: Count,
  messages: MessageCounts,
  losses: z.array(Loss),
  consequences: z.array(Consequence),
})
export type RoundLossList = z.infer<typeof RoundLossList>
export const LossesQuery = z.object({ lane: z.string(), roundNumber: CountParam })
export type LossesQuery = z.infer<typeof LossesQuery>

/** Which facts to list. */
export const FactSelection = z.object({
  session: z.string().optional(),
  lane: z.string().optional(),
  roundNumber: CountParam.optional(),
  kind: z.enum(FACT_KINDS).optional(),
  fate: z.enum(['kept', 'dropped']).optional(),
  minGeneration: CountParam.optional(),
  maxGeneration: CountParam.optional(),
})
export type FactSelection = z.infer<typeof FactSelection>
export const FactQuery = PagedFilter.extend(FactSelection.shape)
export type FactQuery = z.infer<typeof FactQuery>

export const SearchQuery = PagedFilter.extend({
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
  /** The interval of the share kept. Null with fewer than three sessions. */
  interval: Interval.nullable(),
})
export type Survival = z.infer<typeof Survival>

/** `GET /memory` */
export const Memory = z.object({
  headline: z.string(),
  period: Period,
  roundCount: Count,
  unreadableRoundCount: Count,
  /** Those of the unreadable ones whose client lists the messages that stayed. */
  keptListRoundCount: Count,
  pendingRoundCount: Count,
  byKind: z.array(Survival),
  byGeneration: z.array(Survival),
  repeats: z.array(Repeats),
})
export type Memory = z.infer<typeof Memory>
