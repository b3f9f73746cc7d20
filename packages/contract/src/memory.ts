/** The ledger, as the pages show it. Every fate is an estimate. */
import { z } from 'zod'
import { Count, Instant, Money, Paging, Period, pageOf, Trigger } from './common.ts'
import { Filter } from './filter.ts'
import { Interval } from './interval.ts'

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
export const Habit = z.enum(['state-goal', 'say-preference', 'restate-conclusion', 'write-it-down'])
export type Habit = z.infer<typeof Habit>
export const ConsequenceKind = z.enum(['corrected', 'said-again', 'failed-again', 'read-again'])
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
  /** Round by round. Empty for what no round has passed over, and for prompts and summaries. */
  fates: z.array(z.object({ roundNumber: Count, fate: Fate.nullable() })),
})
export type Quoted = z.infer<typeof Quoted>

export const Loss = Quoted.extend({
  fate: Fate.nullable(),
  habit: Habit.nullable(),
  remnant: z.string().nullable(),
})
export type Loss = z.infer<typeof Loss>

export const Tally = z.object({ kept: Count, blurred: Count, lost: Count })
export type Tally = z.infer<typeof Tally>

const Moment = z.object({ entryIndex: Count, at: Instant.nullable(), text: z.string() })
export const Consequence = z.object({
  session: Owner,
  lane: z.string(),
  roundNumber: Count,
  kind: ConsequenceKind,
  fate: Fate.nullable(),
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
  tally: Tally,
  losses: z.array(Loss),
  consequences: z.array(Consequence),
  repeats: z.array(Repeats),
})
export type RoundLedger = z.infer<typeof RoundLedger>
export const LedgerQuery = z.object({ lane: z.string(), roundNumber: z.coerce.number().pipe(Count) })
export type LedgerQuery = z.infer<typeof LedgerQuery>

const Whole = z.coerce.number().pipe(Count).optional()

/** Which verdicts to list. Ages are in requests. */
export const FactSelection = z.object({
  session: z.string().optional(),
  lane: z.string().optional(),
  roundNumber: Whole,
  kind: FactKind.optional(),
  fate: Fate.optional(),
  trigger: Trigger.optional(),
  minGeneration: Whole,
  maxGeneration: Whole,
  minAge: Whole,
  maxAge: Whole,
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
  factCount: Count,
  byKind: z.array(Survival),
  /** Shares of all the facts that went in, were each to go through this many rounds. */
  byGeneration: z.array(Survival.extend({ keptSoFarShare: z.number().nullable() })),
  byAge: z.array(Survival),
  byTrigger: z.array(Survival),
  repeats: z.array(Repeats),
  /** The costliest that are more than a file read again. */
  examples: z.array(Consequence),
})
export type Memory = z.infer<typeof Memory>
