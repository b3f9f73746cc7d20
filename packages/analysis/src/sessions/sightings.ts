/** Merging the sightings of one request or round. The fullest wins, never a zeroed or stale copy. */
import type { Charge } from '@tidemark/transcripts/events'
import type { RequestSighting, RoundSighting } from './rows.ts'
import { fullerUsage } from './usage.ts'

function fullerCharges(a: Charge[], b: Charge[]): Charge[] {
  if (a.length < b.length) return fullerCharges(b, a)
  if (b.length === 0) return a
  return a.map((charge, index) => ({
    ...charge,
    usage: fullerUsage(charge.usage, b[index]?.usage ?? null) ?? charge.usage,
    contextTokens: Math.max(charge.contextTokens, b[index]?.contextTokens ?? 0),
  }))
}

export function largerOf(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.max(a, b)
}

export function smallerOf(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b)
}

function mergeUsage(a: RequestSighting, b: RequestSighting): RequestSighting['usage'] {
  if ((a.metering === 'context-only') === (b.metering === 'context-only'))
    return fullerUsage(a.usage, b.usage)
  return a.metering === 'context-only' ? b.usage : a.usage
}

/** Lines written before a reply fell back show the declined attempt, which the later ones bill as a charge. */
function asServed(row: RequestSighting, other: RequestSighting): RequestSighting {
  const isDeclined =
    row.model !== other.model &&
    row.extraCharges.length < other.extraCharges.length &&
    other.extraCharges.some(({ model }) => model === row.model)
  return isDeclined
    ? { ...row, model: other.model, usage: other.usage, contextTokens: other.contextTokens }
    : row
}

/** Two copies of a request. The first keeps its place. */
export function mergeCopies(firstCopy: RequestSighting, otherCopy: RequestSighting): RequestSighting {
  const [first, other] = [asServed(firstCopy, otherCopy), asServed(otherCopy, firstCopy)]
  // A relayed copy has the parent's folder and branch.
  const placed = other.cwd && (!first.cwd || (first.isRelayed && !other.isRelayed)) ? other : first
  return {
    ...first,
    cwd: placed.cwd,
    gitBranch: placed.gitBranch,
    atMs: first.atMs ?? other.atMs,
    purpose: other.purpose === 'ordinary' ? 'ordinary' : first.purpose,
    model: first.model ?? other.model,
    isFast: first.isFast || other.isFast,
    priceOption: first.priceOption ?? other.priceOption,
    cacheMissReason: first.cacheMissReason ?? other.cacheMissReason,
    effort: first.effort ?? other.effort,
    clientVersion: first.clientVersion ?? other.clientVersion,
    usage: mergeUsage(first, other),
    contextTokens: largerOf(first.contextTokens, other.contextTokens),
    extraCharges: fullerCharges(first.extraCharges, other.extraCharges),
    isOutputFinal: first.isOutputFinal || other.isOutputFinal,
    outputChars: Math.max(first.outputChars, other.outputChars),
    metering:
      first.metering === 'context-only' || other.metering === 'running-total'
        ? other.metering
        : first.metering,
  }
}

/** Two lines of one reply in one file. Each holds a part of the output. */
export function mergeLines(first: RequestSighting, next: RequestSighting): RequestSighting {
  if (next.metering === 'revised')
    return { ...first, usage: next.usage, contextTokens: next.contextTokens, metering: next.metering }
  const merged = mergeCopies(first, next)
  merged.outputChars = first.outputChars + next.outputChars
  return merged
}

/** A field that the first lacks comes from the other, unless it has a rule here. */
export function mergeRounds(first: RoundSighting, other: RoundSighting): RoundSighting {
  const summarised = (other.summaryChars ?? -1) > (first.summaryChars ?? -1) ? other : first
  return {
    ...first,
    ...other,
    ...Object.fromEntries(Object.entries(first).filter(([, value]) => (value ?? null) !== null)),
    trigger: first.trigger === 'unknown' ? other.trigger : first.trigger,
    // A fork holds little or none of the segment.
    segmentBytes: largerOf(first.segmentBytes, other.segmentBytes),
    summary: summarised.summary,
    summaryChars: summarised.summaryChars,
    summaryBytes: summarised.summaryBytes,
  }
}

/** What lies before a replayed boundary is not its segment. */
export function mergeWithinFile(first: RoundSighting, later: RoundSighting): RoundSighting {
  return { ...mergeRounds(first, later), segmentBytes: first.segmentBytes ?? later.segmentBytes }
}

/** Folds values with the same key, in order of first appearance. */
export function foldByKey<Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => string,
  merge: (first: Value, other: Value) => Value,
): Map<string, Value> {
  const folded = new Map<string, Value>()
  for (const value of values) {
    const key = keyOf(value)
    const first = folded.get(key)
    folded.set(key, first === undefined ? value : merge(first, value))
  }
  return folded
}
