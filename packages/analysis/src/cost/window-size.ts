/** The window that continuing without a round would have had to fit in. */
import type { PastEvidence } from '@tidemark/transcripts'
import { findForcedRounds, type Lane, type Session } from '../sessions/index.ts'

/** Null where it is unknown. The caller supplies it, since the hook must not load the price list. */
export type FindWindowTokens = (evidence: PastEvidence) => number | null

/** Small for a current model, so that an unknown window does not inflate a saving. */
const ASSUMED_WINDOW_TOKENS = 200_000

/** By model, since a lane can change it. */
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
