/** The size of the context window, which limits how long a round goes on saving. */
import type { PastEvidence } from '@tidemark/transcripts'
import { findForcedRounds, type Lane, type Session } from '../sessions/index.ts'

/** Looks up a window's size, or null. The caller supplies this, since the hook must not load the price list. */
export type FindWindowTokens = (evidence: PastEvidence) => number | null

/** This is small for a current model, so that an unknown window does not inflate a saving. */
const ASSUMED_WINDOW_TOKENS = 200_000

/** The size depends on the model, which can change within a lane. */
export function windowTokensByModel(
  { requests, rounds }: Lane,
  { clientVersion, windowTokens }: Session['metadata'],
  findWindow: FindWindowTokens,
): (model: string | null) => number {
  const evidence = {
    clientVersion,
    recordedWindowTokens: windowTokens,
    peakContextTokens: requests.reduce((peak, { contextTokens }) => Math.max(peak, contextTokens), 0),
    autoRoundTokens: findForcedRounds(rounds).map(({ contextTokens }) => contextTokens),
  }
  return (model) => {
    const known = findWindow({ ...evidence, model })
    return Math.max(known ?? ASSUMED_WINDOW_TOKENS, evidence.peakContextTokens)
  }
}
