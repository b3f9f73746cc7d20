/** The window that continuing without a round would have had to fit in. */
import type { PastEvidence } from '@tidemark/transcripts'
import { findForcedRounds } from '../forced-rounds/index.ts'
import type { Lane, Session } from '../sessions/index.ts'

/** Null where the transcript does not show the window. */
export type FindWindow = (evidence: PastEvidence) => number | null

/** The smaller of the two that Claude models have, so that an unknown window does not inflate a saving. */
const ASSUMED_WINDOW_TOKENS = 200_000

function evidenceOf(
  { requests, rounds }: Lane,
  { clientVersion, windowTokens }: Session['metadata'],
): PastEvidence {
  return {
    clientVersion,
    model: requests.at(-1)?.model ?? null,
    recordedWindowTokens: windowTokens,
    peakContextTokens: requests.reduce((peak, { contextTokens }) => Math.max(peak, contextTokens), 0),
    autoRoundTokens: findForcedRounds(rounds).map(({ contextTokens }) => contextTokens),
  }
}

export function windowOf(lane: Lane, metadata: Session['metadata'], findWindow: FindWindow): number {
  const evidence = evidenceOf(lane, metadata)
  return Math.max(findWindow(evidence) ?? ASSUMED_WINDOW_TOKENS, evidence.peakContextTokens)
}
