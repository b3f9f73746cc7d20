import { type CallTrace, type ChainClues, decodeTrace, encodeTrace } from '@tidemark/analysis/compare'
import type { Aftermath, Growth } from '@tidemark/analysis/cost'
import { type ConsequenceRow, FACTS_VERSION, type RoundSurvival } from '@tidemark/analysis/memory'
import type { PlacedOutcome } from '@tidemark/analysis/outcomes'
import type { ForcedRound } from '@tidemark/analysis/sessions'
import { defineFinding } from './finding.ts'

export const AFTERMATHS = defineFinding<Aftermath[]>('aftermaths', 5)

/** What the fair comparison, the knee and session types are worked out from: five bytes a call. */
export const CALLS = defineFinding<CallTrace>('calls', 1, { encode: encodeTrace, decode: decodeTrace })

/** Links are made from these when a report asks, since a late file can change any of them. */
export const CHAIN_CLUES = defineFinding<ChainClues>('chain-clues', 1)

/** Of the main lane, without those that a fork inherits. */
export const FORCED_ROUNDS = defineFinding<ForcedRound[]>('forced-rounds', 1)

export const GROWTH = defineFinding<Growth | null>('growth', 4)

/** Its version is also that of the outcome, which is saved with it. */
export const MARKS = defineFinding<PlacedOutcome>('marks', 3)

/** How many rows the session has in `rebuilds`, which are saved with it. */
export const REBUILD_COUNT = defineFinding<number>('rebuilds', 4)

/** Their version is also that of the quotations and verdicts, which are saved with them. */
export const SURVIVAL = defineFinding<RoundSurvival[]>('survival', FACTS_VERSION)
export const CONSEQUENCES = defineFinding<ConsequenceRow[]>('consequences', FACTS_VERSION)
