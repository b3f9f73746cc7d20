/** The two costs of a round that its neighbouring requests show, in tokens. Prices are applied when it is shown. */
import type { Charge } from '@tidemark/transcripts/events'
import {
  chargesOf,
  estimateTokens,
  hasOutputStub,
  type Lane,
  type LaneRequest,
  NO_USAGE,
  type Round,
} from '../sessions/index.ts'
import { type Cache, cacheAt, imagineCall, inputCharge, lifetimeMs } from './cache.ts'

/** The client's instructions to the summariser. */
export const SUMMARY_PROMPT_TOKENS = 2200
/** Older clients do not record how long a round took. */
const USUAL_ROUND_MS = 80_000

export type RoundBill = {
  /** Null when the call is not recorded and cannot be estimated. */
  summarising: { recorded: Charge[]; estimated: Charge[] } | null
  /** The first request after the round, against the one that would have continued. Null without both sides. */
  rebuild: { paid: Charge; continuing: Charge } | null
}

type Surroundings = { round: Round; before: LaneRequest; cache: Cache }

/** The context when the round began, which is past the last request by whatever came since. */
export function fullContext({ round, before }: Pick<Surroundings, 'round' | 'before'>): number {
  return Math.max(before.contextTokens, round.reportedPreTokens ?? 0)
}

/** The shared prefix (system prompt, tools) outlives the rest, as other sessions keep it warm. */
function cachedTokens(
  { round, before, cache }: Surroundings,
  atMs: number | null,
  isSameModel: boolean,
): number {
  // A summarising call that read most of the context from the cache shows that it was still warm, however late.
  const warmCall = round.summarisingCalls.find(
    ({ usage }) => (usage?.cacheReadTokens ?? 0) > before.contextTokens / 2,
  )
  const warmAtMs = warmCall?.atMs ?? before.atMs
  const idleMs =
    atMs === null || warmAtMs === null ? 0 : atMs - warmAtMs - (round.durationMs ?? USUAL_ROUND_MS)
  if (isSameModel && idleMs <= lifetimeMs(cache, before.model)) return before.contextTokens
  return Math.min(before.contextTokens, round.after ? inputCharge(round.after).usage.cacheReadTokens : 0)
}

function recordedSummarising({ summarisingCalls, summaryChars }: Round): RoundBill['summarising'] {
  const recorded = summarisingCalls.flatMap(chargesOf)
  const lastCall = summarisingCalls.at(-1)
  const [charge] = lastCall ? chargesOf(lastCall) : []
  if (!lastCall || !charge) return null
  if (!hasOutputStub(lastCall)) return { recorded, estimated: [] }
  const outputTokens = Math.max(
    0,
    estimateTokens(summaryChars ?? lastCall.outputChars) - charge.usage.outputTokens,
  )
  return { recorded, estimated: [{ ...charge, usage: { ...NO_USAGE, outputTokens } }] }
}

function estimateSummarising(surroundings: Surroundings): RoundBill['summarising'] {
  const { round, before, cache } = surroundings
  if (round.summaryChars === null || round.isSummariserOpaque) return null
  const sentTokens = fullContext(surroundings) + SUMMARY_PROMPT_TOKENS
  const call = imagineCall(before, cache, sentTokens, cachedTokens(surroundings, round.atMs, true))
  return {
    recorded: [],
    estimated: [{ ...call, usage: { ...call.usage, outputTokens: estimateTokens(round.summaryChars) } }],
  }
}

function estimateRebuild(surroundings: Surroundings): RoundBill['rebuild'] {
  const { round, before, cache } = surroundings
  const { after } = round
  if (after === null) return null
  const cached = cachedTokens(surroundings, after.atMs, after.model === before.model)
  return {
    paid: inputCharge(after),
    continuing: imagineCall(after, cache, fullContext(surroundings), cached),
  }
}

export function billRound(lane: Lane, round: Round): RoundBill {
  const { before } = round
  const recorded = recordedSummarising(round)
  if (before === null) return { summarising: recorded, rebuild: null }
  // A fork's lane does not hold the requests before a round that it inherits.
  const cache =
    round.requestsBefore > 0 ? cacheAt(lane.requests, round.requestsBefore - 1) : cacheAt([before], 0)
  const surroundings = { round, before, cache }
  return {
    summarising: recorded ?? estimateSummarising(surroundings),
    rebuild: estimateRebuild(surroundings),
  }
}
