import type { CacheClues, Charge, PriceOption, RequestEvent, RequestPurpose, Usage } from '../events.ts'
import type { Place } from '../item.ts'
import { asCount, asObject, asObjects, asString, isObject, type JsonObject } from '../json.ts'
import { contextOf } from '../usage.ts'

export type RequestSource = {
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

function advisorCharge(iteration: JsonObject, priceOption: PriceOption | undefined): Charge {
  const usage = readUsage(iteration)
  return {
    model: asString(iteration.model),
    isFast: false,
    priceOption,
    usage,
    contextTokens: contextOf(usage),
  }
}

/** The top-level counters sum the iterations, so they can be twice the context. */
export function contextTokensIn(usage: JsonObject): number {
  const totalTokens = contextOf(readUsage(usage))
  const lastMessage = asObjects(usage.iterations).findLast(({ type }) => type === 'message')
  return totalTokens > 0 && lastMessage ? contextOf(readUsage(lastMessage)) : totalTokens
}

export function toRequest(place: Place, source: RequestSource): RequestEvent {
  const recorded = asObject(source.usage)
  const iterations = asObjects(recorded.iterations)
  const messages = iterations.filter(({ type }) => type === 'message')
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
    model: source.model,
    isFast: recorded.speed === 'fast',
    priceOption,
    usage: isObject(source.usage) ? usage : null,
    contextTokens: contextTokens === 0 ? null : contextTokens,
    extraCharges: iterations
      .filter(({ type }) => type === 'advisor_message')
      .map((iteration) => advisorCharge(iteration, priceOption)),
    isOutputFinal: asString(source.stopReason) !== null,
    outputChars: source.outputChars,
    ...source.cacheClues,
  }
}
