/** A session's main lane with its rounds taken out: how much each request added. */
import type { Pricing } from '@tidemark/transcripts/events'
import {
  BUCKET_MS,
  forcedAtTokens,
  isPricedAlike,
  type Lane,
  MAIN_LANE,
  pricingOf,
  type Round,
  type Session,
} from '../../sessions/index.ts'
import { baselineOf } from '../aftermath.ts'
import { type Cache, cachesOf, inputCharge, lostTokensOf } from '../cache.ts'
import { billRound, fullContext } from '../round-bill.ts'

/** Consecutive requests that share a price and a quarter hour. Only the first can be a miss or follow a round. */
export type Leg = Pricing & {
  /** The start of the quarter hour. */
  atMs: number | null
  cache: Cache
  /** What each request added. The lane's very first request grows from nothing. */
  growthTokens: number[]
  /** What the first request found in the cache, if it missed for a reason that no threshold changes. */
  cachedTokens?: number
  /** The cache was lost only after the round that came before the first request. */
  isMissAfterRound?: true
  /** A round that is not known to be forced came before the first request. No threshold moves it. */
  isAfterFixedRound?: true
  /** The first request missed the cache after a long break. */
  isAfterBreak?: true
}

export type Growth = {
  clientVersion: string | null
  /** Where the transcript states it. */
  windowTokens: number | null
  baselineTokens: number
  /** The lowest context at which a round fired by itself. Null if none did. */
  thresholdTokens: number | null
  legs: Leg[]
}

/** A break this long is one that people know they are taking as they leave. */
const LONG_BREAK_MS = 3_600_000

function firedAt(round: Round): number[] {
  const { before } = round
  return before && forcedAtTokens(round, before) !== null ? [fullContext({ round, before })] : []
}

type Miss = Pick<Leg, 'cachedTokens' | 'isMissAfterRound'>

/** A break or a model switch beside a round would have lost the cache without that round too. */
function missBeside(lane: Lane, round: Round): Miss | null {
  const { summarising, rebuild } = billRound(lane, round)
  const cachedTokens = rebuild?.continuing.usage.cacheReadTokens ?? Infinity
  if (cachedTokens >= (round.before?.contextTokens ?? 0)) return null
  const calls = summarising ? [...summarising.recorded, ...summarising.estimated] : []
  const wasRoundWarm = calls.some(({ usage }) => usage.cacheReadTokens > cachedTokens)
  return { cachedTokens, ...(wasRoundWarm && { isMissAfterRound: true }) }
}

/** Null for a session with no request of its own in the main lane. */
export function traceGrowth({ lanes, metadata }: Session): Growth | null {
  const lane = lanes.find((candidate) => candidate.lane === MAIN_LANE)
  if (!lane) return null
  const { requests, rounds } = lane
  const [caches, lostTokens] = [cachesOf(requests), lostTokensOf(requests)]
  // Of two rounds in a row, the first is the one that has the request before.
  const roundBefore = new Map(rounds.toReversed().map((round) => [round.requestsBefore, round]))
  const legs: Leg[] = []
  for (const [index, request] of requests.entries()) {
    if (request.isInherited) continue
    const { contextTokens } = request
    const leg = legs.at(-1)
    const before = leg && requests[index - 1]
    const round = before && roundBefore.get(index)
    const reachedTokens = before && round ? fullContext({ round, before }) : contextTokens
    const growthTokens = reachedTokens - (before?.contextTokens ?? 0)
    const atMs = request.atMs === null ? null : request.atMs - (request.atMs % BUCKET_MS)
    const cache = caches[index] ?? 'none'
    let miss: Miss | null = null
    if (round) miss = cache === 'none' ? null : missBeside(lane, round)
    else if (!leg || lostTokens[index]) miss = { cachedTokens: inputCharge(request).usage.cacheReadTokens }
    const isFixed = round !== undefined && forcedAtTokens(round, round.before) === null
    const gapMs = before?.atMs && request.atMs ? request.atMs - before.atMs : 0
    const isAlike = leg?.atMs === atMs && isPricedAlike(leg, request) && leg.cache === cache
    if (isAlike && !miss && !isFixed) leg.growthTokens.push(growthTokens)
    else {
      legs.push({
        atMs,
        ...pricingOf(request),
        cache,
        growthTokens: [growthTokens],
        ...miss,
        ...(miss && !miss.isMissAfterRound && gapMs > LONG_BREAK_MS && { isAfterBreak: true }),
        ...(isFixed && { isAfterFixedRound: true }),
      })
    }
  }
  if (legs.length === 0) return null
  const lowest = rounds.flatMap(firedAt).reduce((least, tokens) => Math.min(least, tokens), Infinity)
  return {
    clientVersion: metadata.clientVersion,
    windowTokens: metadata.windowTokens,
    baselineTokens: baselineOf(lane),
    thresholdTokens: lowest === Infinity ? null : lowest,
    legs,
  }
}

/** The mean growth of a request, a shrink counting as none. Null without two requests in any session. */
export function meanGrowthTokens(sessions: Iterable<{ growth: Growth }>): number | null {
  let [sum, count] = [0, 0]
  for (const { growth } of sessions) {
    for (const [index, { growthTokens }] of growth.legs.entries()) {
      for (const tokens of index === 0 ? growthTokens.slice(1) : growthTokens) {
        sum += Math.max(0, tokens)
        count++
      }
    }
  }
  return count === 0 ? null : Math.round(sum / count)
}
