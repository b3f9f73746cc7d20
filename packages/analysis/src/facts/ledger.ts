/** What a lane knew, what each round did to it, and what that led to. */
import type { Charge } from '@tidemark/transcripts/events'
import type { Lane, LaneItem, Round } from '../sessions/session.ts'

export const FACT_KINDS = [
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
] as const
export type FactKind = (typeof FACT_KINDS)[number]

export type Fate = 'kept' | 'blurred' | 'lost'

/** What the user could have done for a summary to keep a fact. */
export type Habit = 'state-goal' | 'say-preference' | 'restate-conclusion' | 'write-it-down'

/** A stretch of a text, in UTF-16 units. */
export type Span = { start: number; end: number }

/** One thing that a lane knew. Repeats of it are folded in. */
export type Fact = {
  kind: FactKind
  /** Reads alone. It is made of quotations, with at most a few fixed joining words. */
  text: string
  /** Who said it. */
  source: 'user' | 'agent' | 'tool'
  /** Where it was first known. */
  item: LaneItem
  /** Where in that item's text; null if the fact is the item itself, as a file that was read is. */
  span: Span | null
  /** Later items that said it again. */
  repeats: LaneItem[]
  /** What it is about, where that has a name: a path, a commit's hash, a command, an id. */
  subject: string | null
  /** What the user's words were for. A `request` holds for one turn. */
  role: 'goal' | 'standing' | 'correction' | 'request' | null
  /** The words that a summary would have to keep. */
  terms: Set<string>
  /** From 0 to 1, while it is not settled. */
  importance: number
  /** The item that resolved this error, or completed this task or request. */
  settledBy: LaneItem | null
}

/** Where a fact survived, wholly or in part; `span` is in the summary. */
export type KeptIn = { place: 'summary' | 'preserved' | 'reattached' | 'standing'; span: Span | null }

/** One fact's fate in one round. */
export type Verdict = {
  fact: Fact
  lastSaid: LaneItem
  /** Null where the summary cannot be read, or may hold the fact in translation. */
  fate: Fate | null
  /** In the round before, if only that round's summary carried it here. */
  earlierFate: Fate | null
  /** How many rounds the fact has been through since it was last said, this one included. */
  generation: number
  /** The lane's requests between its last mention and the round. */
  ageRequests: number
  /** The fact's importance at the time of the round. */
  importance: number
  keptIn: KeptIn | null
  /** How near the summary came to its words, from 0 to about 1, where that decided the fate. */
  closeness?: number
}

export const CONSEQUENCE_KINDS = ['corrected', 'said-again', 'failed-again', 'read-again'] as const
export type ConsequenceKind = (typeof CONSEQUENCE_KINDS)[number]

/** Work that was done twice after a round dropped a fact. */
export type Consequence = {
  kind: ConsequenceKind
  verdict: Verdict
  /** The moment before the round, and the one after it. */
  earlier: LaneItem
  later: LaneItem
  /** Estimated: the file's tokens, the request that failed again, or the turn that the user had to set right. */
  charges: Charge[]
}

export type RoundLedger = {
  round: Round
  /** Every fact that the lane still knew going into the round. One that an earlier round lost is not here. */
  verdicts: Verdict[]
  /** At most ten, the most important first. Empty when nothing important was lost, or the fates are unknown. */
  leadingLosses: Verdict[]
  consequences: Consequence[]
  repeatRates: RepeatRates
}

/** How often something was done again, of the times that it could have been. */
export type RepeatRate = { repeatCount: number; chanceCount: number }

export type RepeatRates = Record<ConsequenceKind, { acrossRound: RepeatRate; noRound: RepeatRate }>

export type LaneLedger = { lane: Lane; facts: Fact[]; rounds: RoundLedger[] }
