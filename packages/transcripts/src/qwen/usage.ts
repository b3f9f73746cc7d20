/** Requests. Telemetry gives what every call used, and a reply gives the context. Either may lack the other. */
import type { Usage } from '../events.ts'
import { digest } from '../hash-key.ts'
import { asCount, asObject, asString, type JsonObject } from '../json.ts'
import { forget, recall, remember } from '../recent.ts'
import type { Recorder } from '../recorder.ts'
import { contextOf, usageWithCache } from '../usage.ts'
import type { State } from './state.ts'

const REMEMBERED_CALLS = 8

/** Whether the output count includes reasoning depends on the provider. The total always does. */
function usageOf(input: unknown, cacheRead: unknown, total: unknown, output: unknown): Usage {
  const outputTokens = asCount((asCount(total) ?? -1) - (asCount(input) ?? 0))
  return usageWithCache({ input, cacheRead, output: outputTokens ?? output })
}

/** What a reply and its telemetry both know, so that a copy of either alone is still the same request. */
function sharedKey({ askedById }: State, recordId: string, contextTokens: number): string {
  return digest(askedById ?? recordId, contextTokens)
}

export function readTelemetry(state: State, recorder: Recorder, recordId: string, event: JsonObject): void {
  if (event['event.name'] !== 'qwen-code.api_response') return
  const usage = usageOf(
    event.input_token_count,
    event.cached_content_token_count,
    event.total_token_count,
    event.output_token_count,
  )
  const contextTokens = contextOf(usage)
  const call = { ownKey: recordId, purpose: 'side', model: asString(event.model), usage } as const
  const { lastReply } = state
  if (lastReply?.hasTelemetry === false && lastReply.contextTokens === contextTokens) {
    lastReply.hasTelemetry = recorder.request({ ...call, requestKey: lastReply.requestKey })
    return
  }
  const key = sharedKey(state, recordId, contextTokens)
  const isRepeat = recall(state.callKeys, key) !== undefined
  const requestKey = isRepeat ? recordId : key
  if (!recorder.request({ ...call, requestKey })) return
  if (!isRepeat) remember(state.callKeys, key, true)
  remember(state.unclaimed, requestKey, contextTokens, REMEMBERED_CALLS)
  state.lastCallKey = requestKey
}

/** A subagent's reply bills nothing: its calls may be in its parent's telemetry, where nothing tells them from others. */
export function readReplyContext(
  state: State,
  recorder: Recorder,
  recordId: string,
  reply: JsonObject,
): void {
  state.lastCallKey = null
  const counts = asObject(reply.usageMetadata)
  const usage = usageOf(
    counts.promptTokenCount,
    counts.cachedContentTokenCount,
    counts.totalTokenCount,
    counts.candidatesTokenCount,
  )
  const contextTokens = contextOf(usage)
  if (contextTokens === 0) return
  const [claimedKey = null] = state.unclaimed.findLast(([, tokens]) => tokens === contextTokens) ?? []
  forget(state.unclaimed, claimedKey)
  const requestKey = claimedKey ?? sharedKey(state, recordId, contextTokens)
  if (requestKey !== state.lastReply?.requestKey)
    state.lastReply = { requestKey, contextTokens, hasTelemetry: claimedKey !== null }
  recorder.request({
    requestKey,
    ownKey: recordId,
    model: asString(reply.model),
    usage,
    metering: 'context-only',
  })
}
