/** Holding a client's rule for its threshold against what a lane shows, which outranks it. */
import type { LimitEvidence, Limits } from './reader.ts'

export type Threshold = { tokens: number | null } & Pick<Limits, 'basis' | 'learnsAboveTokens'>

export const UNRECORDED_THRESHOLD: Threshold = {
  tokens: null,
  basis: 'The transcript does not record the threshold, and no automatic compaction shows it.',
  learnsAboveTokens: 0,
}

/** The check runs before each request, so a round fires somewhat past the threshold. */
export const OVERSHOOT = 1.1
/** Where a client does not record the size at which it fired, the last request falls short of it by one step. */
const LAST_REQUEST_SHARE = 0.85

/** `lowestShare` is how far below the rule a round can seem to fire and still agree with it. */
export function checkAgainstLane(
  rule: Threshold,
  { autoRoundTokens, peakContextTokens }: LimitEvidence,
  lowestShare = 1,
): Threshold {
  if (autoRoundTokens.length > 0) {
    const firedAt = autoRoundTokens.reduce((lowest, tokens) => Math.min(lowest, tokens))
    const fitsRule =
      rule.tokens !== null && firedAt >= rule.tokens * lowestShare && firedAt <= rule.tokens * OVERSHOOT
    if (fitsRule) return { tokens: rule.tokens, basis: `${rule.basis} The automatic compactions here agree.` }
    return { tokens: firedAt, basis: 'The lowest context at which an automatic compaction fired here.' }
  }
  if (rule.tokens !== null && peakContextTokens > rule.tokens * OVERSHOOT) {
    return {
      tokens: null,
      basis: 'The context passed the expected threshold with no compaction, so it was off or set higher.',
      learnsAboveTokens: rule.tokens * OVERSHOOT,
    }
  }
  return rule
}

/** For a client whose settings Tidemark does not read: its default rule, given the window. */
export function limitsByDefault(
  evidence: LimitEvidence,
  windowTokens: number | null,
  rule?: { thresholdOf(windowTokens: number): number; basis: string },
): Limits {
  const byRule =
    rule && windowTokens !== null
      ? { tokens: Math.round(rule.thresholdOf(windowTokens)), basis: rule.basis }
      : UNRECORDED_THRESHOLD
  const { tokens, ...grounds } = checkAgainstLane(byRule, evidence, LAST_REQUEST_SHARE)
  return { windowTokens, thresholdTokens: tokens, isEstimated: true, ...grounds }
}
