import { mean } from 'simple-statistics'
import type { KneeFinding } from '../knee/index.ts'
import type { Ceiling } from './ceiling.ts'

export const HANDOFF_AFTER_ROUNDS = 2

const SHARE_OF_KNEE = 0.9
const SHARE_OF_CEILING = 0.8
/** With less room than this under the warning point, one round would call for the next at once. */
const MIN_ROOM_TOKENS = 20_000
const PACE_STEPS = 30
const MIN_PACE_STEPS = 5

/** The main lane so far. Rounds that a fork inherits count, since its context has been through them. */
export type LiveLane = { contextTokens: readonly number[]; rounds: readonly { requestsBefore: number }[] }

/** Only a `knee` says that the work degrades. */
export type Warning = { atTokens: number; reason: 'knee' | 'ceiling'; aheadOfTokens: number }

export type Advice = {
  action: 'run' | 'compact' | 'handoff'
  /** Null until a request has followed the start or the latest round. */
  contextTokens: number | null
  /** Tokens added per request, lately. */
  paceTokens: number | null
  /** Until the ceiling, at that pace. */
  requestsLeft: number | null
  warning: Warning | null
  /** Set where the knee goes unused because a round would not get well below it. */
  roundLandsAtTokens: number | null
  /** Of the warning. */
  restsOn: 'own-data' | 'default'
}

/** The context from which a round is due. `afterTokens` is what a round would leave. */
export function findWarning(
  ceiling: Ceiling | null,
  kneeTokens: number | null,
  afterTokens: number | null,
): { warning: Warning | null; isKneeTooLow: boolean } {
  const ofKnee = kneeTokens === null ? null : warnAhead('knee', SHARE_OF_KNEE, kneeTokens)
  const isKneeTooLow =
    ofKnee !== null && afterTokens !== null && ofKnee.atTokens < afterTokens + MIN_ROOM_TOKENS
  const ofCeiling = ceiling && warnAhead('ceiling', SHARE_OF_CEILING, ceiling.tokens)
  return { warning: isKneeTooLow ? ofCeiling : earlierOf(ofKnee, ofCeiling), isKneeTooLow }
}

/** `usualAfterTokens` is the user's median context after a round, for a lane that has had none. */
export function adviseSession(
  lane: LiveLane,
  ceiling: Ceiling | null,
  knee: KneeFinding,
  usualAfterTokens: number | null = null,
): Advice {
  const contextTokens = lane.contextTokens.slice(lane.rounds.at(-1)?.requestsBefore).at(-1) ?? null
  const paceTokens = measurePace(lane)
  const afterTokens = findLastAfterTokens(lane) ?? usualAfterTokens
  const kneeTokens = knee.kind === 'knee' ? knee.cut.cutTokens : null
  const { warning, isKneeTooLow } = findWarning(ceiling, kneeTokens, afterTokens)
  const isDue = warning !== null && contextTokens !== null && contextTokens >= warning.atTokens
  const dueAction = lane.rounds.length >= HANDOFF_AFTER_ROUNDS ? 'handoff' : 'compact'
  return {
    action: isDue ? dueAction : 'run',
    contextTokens,
    paceTokens,
    requestsLeft:
      ceiling && contextTokens !== null ? countSteps(ceiling.tokens - contextTokens, paceTokens) : null,
    warning,
    roundLandsAtTokens: isKneeTooLow ? afterTokens : null,
    restsOn: warning?.reason === 'knee' || ceiling?.source === 'own-rounds' ? 'own-data' : 'default',
  }
}

function countSteps(roomTokens: number, paceTokens: number | null): number | null {
  if (roomTokens <= 0) return 0
  return paceTokens ? Math.ceil(roomTokens / paceTokens) : null
}

/** A step across a round is no growth, and a shrink counts as none. */
function measurePace({ contextTokens, rounds }: LiveLane): number | null {
  const segmentStarts = new Set(rounds.map(({ requestsBefore }) => requestsBefore))
  const steps = contextTokens
    .flatMap((tokens, index) => {
      const previous = contextTokens[index - 1]
      return previous === undefined || segmentStarts.has(index) ? [] : Math.max(0, tokens - previous)
    })
    .slice(-PACE_STEPS)
  return steps.length < MIN_PACE_STEPS ? null : mean(steps)
}

function findLastAfterTokens({ contextTokens, rounds }: LiveLane): number | undefined {
  return rounds.flatMap(({ requestsBefore }) => contextTokens[requestsBefore] ?? []).at(-1)
}

function warnAhead(reason: Warning['reason'], share: number, aheadOfTokens: number): Warning {
  return { atTokens: Math.round(share * aheadOfTokens), reason, aheadOfTokens }
}

/** A knee found in larger windows is out of this session's reach. */
function earlierOf(ofKnee: Warning | null, ofCeiling: Warning | null): Warning | null {
  if (!ofKnee || !ofCeiling) return ofKnee ?? ofCeiling
  return ofCeiling.atTokens < ofKnee.atTokens ? ofCeiling : ofKnee
}
