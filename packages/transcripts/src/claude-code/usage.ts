import type {
  CacheClues,
  Charge,
  PriceOption,
  RequestEvent,
  RequestPurpose,
  Usage,
  Workplace,
} from '../events.ts'
import type { Place } from '../item.ts'
import { asCount, asObject, asObjects, asString, isObject, type JsonObject } from '../json.ts'
import { contextOf } from '../usage.ts'

export type RequestSource = Workplace & {
  requestKey: string
  isKeyReusable: boolean
  purpose: RequestPurpose
  isRelayed: boolean
  model: string | null
  usage: unknown
  stopReason: unknown
  outputChars: number
  cacheClues?: CacheClues
}

/** The top-level split covers only the first of several iterations, so it is summed over `splitFrom`. */
function readUsage(usage: JsonObject, splitFrom: JsonObject[] = [usage]): Usage {
  const cacheWriteTokens = asCount(usage.cache_creation_input_tokens) ?? 0
  let oneHourTokens = 0
  for (const part of splitFrom)
    oneHourTokens += asCount(asObject(part.cache_creation).ephemeral_1h_input_tokens) ?? 0
  return {
    inputTokens: asCount(usage.input_tokens) ?? 0,
    outputTokens: asCount(usage.output_tokens) ?? 0,
    cacheReadTokens: asCount(usage.cache_read_input_tokens) ?? 0,
    cacheWriteTokens,
    cacheWrite1hTokens: Math.min(oneHourTokens, cacheWriteTokens),
  }
}

function chargeFor(iteration: JsonObject, priceOption: PriceOption | undefined): Charge {
  const usage = readUsage(iteration)
  return {
    model: asString(iteration.model),
    isFast: false,
    priceOption,
    usage,
    contextTokens: contextOf(usage),
  }
}

/**
 * The iterations that are billed although the top-level counters leave them out: an advisor's, the API's own
 * compaction, and the attempts that another model declined before a fallback. One that gave no output is free.
 */
function billedApart(iterations: JsonObject[], fallback: JsonObject | undefined): JsonObject[] {
  return iterations.filter(
    (iteration) =>
      iteration.type === 'advisor_message' ||
      iteration.type === 'compaction' ||
      (isDeclined(iteration, fallback) && (asCount(iteration.output_tokens) ?? 0) > 0),
  )
}

function isTurnOfModel({ type }: JsonObject): boolean {
  return type === 'message' || type === 'fallback_message'
}

function isDeclined(iteration: JsonObject, fallback: JsonObject | undefined): boolean {
  if (fallback === undefined || iteration === fallback || !isTurnOfModel(iteration)) return false
  return iteration.model === undefined || iteration.model !== fallback.model
}

/** The top-level counters sum the iterations, so they can be twice the context. */
export function contextTokensIn(usage: JsonObject): number {
  const totalTokens = contextOf(readUsage(usage))
  const lastMessage = asObjects(usage.iterations).findLast(isTurnOfModel)
  return totalTokens > 0 && lastMessage ? contextOf(readUsage(lastMessage)) : totalTokens
}

export function toRequest(place: Place, source: RequestSource): RequestEvent {
  const recorded = asObject(source.usage)
  const iterations = asObjects(recorded.iterations)
  const fallback = iterations.findLast(({ type }) => type === 'fallback_message')
  const messages = iterations.filter(
    (iteration) => isTurnOfModel(iteration) && !isDeclined(iteration, fallback),
  )
  const usage = readUsage(recorded, messages.length > 1 ? messages : [recorded])
  const contextTokens = contextTokensIn(recorded)
  const priceOption = asString(recorded.inference_geo)?.toLowerCase() === 'us' ? 'us-only' : undefined
  return {
    type: 'request',
    sessionId: place.sessionId,
    lane: place.lane,
    atMs: place.atMs,
    locator: place.locator,
    requestKey: source.requestKey,
    isKeyReusable: source.isKeyReusable,
    purpose: source.purpose,
    isRelayed: source.isRelayed,
    model: asString(fallback?.model) ?? source.model,
    isFast: recorded.speed === 'fast',
    priceOption,
    usage: isObject(source.usage) ? usage : null,
    contextTokens: contextTokens === 0 ? null : contextTokens,
    extraCharges: billedApart(iterations, fallback).map((iteration) =>
      chargeFor(
        iteration.type === 'compaction' ? { model: source.model, ...iteration } : iteration,
        priceOption,
      ),
    ),
    isOutputFinal: asString(source.stopReason) !== null,
    outputChars: source.outputChars,
    cwd: source.cwd,
    gitBranch: source.gitBranch,
    ...source.cacheClues,
  }
}
