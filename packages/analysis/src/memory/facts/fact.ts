/** What a lane knew, what each round did to it, and what that led to. */

import type { ConsequenceKind, FactKind, Fate, Speaker } from '@tidemark/contract/v1/enums'
import type { Charge } from '@tidemark/transcripts/events'
import type { Lane, LaneItem, Round } from '../../sessions/index.ts'
import { termsOf } from '../prose/terms.ts'

/** One thing that a lane knew. Repeats of it are folded in. */
export type Fact = {
  kind: FactKind
  /** A text that can be read alone. It is made of quotations, with at most a few fixed joining words. */
  text: string
  source: Speaker
  /** Where it was first known. */
  item: LaneItem
  /** Later items that said it again. */
  repeats: LaneItem[]
  /** What it is about, where that has a name: a path, a commit's hash, a command, an id. */
  subject: string | null
  /** The sentences of a user's message, which a summary must hold one by one. */
  sentences: string[]
  /** The words that a summary would have to keep. */
  terms: Set<string>
}

/** One fact's fate in one round. */
export type FactVerdict = {
  fact: Fact
  lastSaid: LaneItem
  /** Null where the summary cannot be read, or may hold the fact in translation. */
  fate: Fate | null
  /** How many rounds the fact has been through since it was last said, this one included. */
  generation: number
  /** How near the summary came to its words, from 0 to about 1, where that decided the fate. */
  closeness?: number
  /** For a message of the user's, or an entry of the state: what the summary does not hold of it. */
  missing: string | null
  /** Tidemark's note put what was missing back into the context. */
  isHandedBack: boolean
}

/** Work that was done twice after a round dropped a fact. */
export type FoundConsequence = {
  kind: ConsequenceKind
  verdict: FactVerdict
  /** The item before the round, and the one after it. */
  earlier: LaneItem
  later: LaneItem
  /** Estimated: the file's tokens, or the request that failed again. */
  charges: Charge[]
}

export type RoundFates = {
  round: Round
  /** Every fact that the lane still knew going into the round. One that an earlier round lost is not here. */
  verdicts: FactVerdict[]
  /** The user's messages, the latest first, and then the state, that are no longer in the context. */
  losses: FactVerdict[]
  consequences: FoundConsequence[]
  repeatRates: RepeatRates
}

/** How often something was done again, of the times that it could have been. */
export type RepeatRate = { repeatCount: number; chanceCount: number }

export type RepeatRates = Record<ConsequenceKind, { acrossRound: RepeatRate; noRound: RepeatRate }>

export type LaneFacts = { lane: Lane; facts: Fact[]; rounds: RoundFates[] }

/** `claim` is the part of the text that a summary would have to keep, if that is not all of it. */
export function draftFact(
  item: LaneItem,
  { claim, ...known }: Pick<Fact, 'kind' | 'text' | 'source'> & Partial<Fact> & { claim?: string },
): Fact {
  return { item, repeats: [], subject: null, sentences: [], terms: termsOf(claim ?? known.text), ...known }
}
