/** The one limit that the hook, the status line and every page measure a context against. */
import { countOf } from '@tidemark/contract/words/format'

/** A client checks before each request, so its rounds scatter a little around the threshold. */
const SCATTER = 1.1
/** Few, so that a change of settings or client is soon followed. */
const ROUNDS_LEARNT_FROM = 5
const SHARE_OF_KNEE = 0.9
const SHARE_OF_CEILING = 0.8
/** With less room than this under the warning point, one round would call for the next at once. */
const MIN_ROOM_TOKENS = 20_000

/** What this file needs of the limits that a reader finds. */
type Limits = {
  windowTokens: number | null
  thresholdTokens: number | null
  basis: string
  learnsAboveTokens?: number
}

/** The context at which a lane has to be compacted: the threshold, or the window where no round is known to come. */
export type Ceiling = { tokens: number; isWindow: boolean }

/** Only a `knee` says that the work degrades. */
export type Warning = { atTokens: number; reason: 'knee' | 'ceiling'; aheadOfTokens: number }

/**
 * The client's rule, or where that is not known for sure, the user's own forced rounds with this model, oldest first.
 * One model can run in windows of several sizes, so only the rounds that this lane could still meet count.
 */
export function settleLimits<Found extends Limits>(
  byClient: Found,
  peakContextTokens: number,
  ownRoundTokens: readonly number[],
): Found {
  const { learnsAboveTokens } = byClient
  if (learnsAboveTokens === undefined) return byClient
  const fitting = ownRoundTokens
    .filter((tokens) => tokens > learnsAboveTokens && tokens * SCATTER >= peakContextTokens)
    .filter((tokens) => tokens <= (byClient.windowTokens ?? Infinity))
    .slice(-ROUNDS_LEARNT_FROM)
    .sort((a, b) => a - b)
  // A round fires past the threshold, so of two middle ones the lower is nearer.
  const thresholdTokens = fitting[Math.floor((fitting.length - 1) / 2)]
  if (thresholdTokens === undefined) return byClient
  const basis = `From ${countOf(fitting.length, 'automatic compaction')} of yours with this model.`
  return { ...byClient, thresholdTokens, basis }
}

export function ceilingOf({
  thresholdTokens,
  windowTokens,
}: Pick<Limits, 'thresholdTokens' | 'windowTokens'>): Ceiling | null {
  const tokens = thresholdTokens ?? windowTokens
  return tokens === null ? null : { tokens, isWindow: thresholdTokens === null }
}

function warnAhead(reason: Warning['reason'], share: number, aheadOfTokens: number): Warning {
  return { atTokens: Math.round(share * aheadOfTokens), reason, aheadOfTokens }
}

/** The context from which a round is due. `afterTokens` is what a round would leave. */
export function findWarning(
  ceiling: Ceiling | null,
  kneeTokens: number | null,
  afterTokens: number | null,
): Warning | null {
  const ofCeiling = ceiling && warnAhead('ceiling', SHARE_OF_CEILING, ceiling.tokens)
  if (kneeTokens === null) return ofCeiling
  const ofKnee = warnAhead('knee', SHARE_OF_KNEE, kneeTokens)
  const isTooLow = afterTokens !== null && ofKnee.atTokens < afterTokens + MIN_ROOM_TOKENS
  return isTooLow || ofKnee.atTokens > (ofCeiling?.atTokens ?? Infinity) ? ofCeiling : ofKnee
}
