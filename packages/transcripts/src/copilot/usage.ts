/** Requests. Older clients record only each reply's output, and the rest as a total when the run ends. */
import type { Usage } from '../events.ts'
import { asArray, asCount, asObject, asString, type JsonObject } from '../json.ts'
import { recall } from '../recent.ts'
import type { Recorder } from '../recorder.ts'
import { usageBesideCache, usageWithCache } from '../usage.ts'
import type { State } from './state.ts'

export function usageOf(counts: JsonObject): Usage {
  return usageWithCache({
    input: counts.inputTokens,
    output: counts.outputTokens,
    cacheRead: counts.cacheReadTokens,
    cacheWrite: counts.cacheWriteTokens,
  })
}

export function readUsageRecord(state: State, recorder: Recorder, eventId: string, data: JsonObject): void {
  const counts = asObject(data.usage)
  state.hasUsageRecords = true
  if (recorder.place.lane === state.lane)
    state.metadata.windowTokens = asCount(counts.maxPromptTokens) ?? state.metadata.windowTokens
  const isCounted = recorder.request({
    requestKey: eventId,
    model: asString(counts.model) ?? state.model,
    usage: usageOf(counts),
  })
  const round = recall(state.startedRounds, recorder.place.lane)
  if (round && isCounted) round.requestCount += 1
}

export function readReplyOutput(state: State, recorder: Recorder, eventId: string, data: JsonObject): void {
  if (state.hasUsageRecords) return
  const model = asString(data.model) ?? state.model
  // The client writes zero where the provider gave no count, and no reply is free.
  const hasReplied = Boolean(asString(data.content)) || asArray(data.toolRequests).length > 0
  const isUncounted = hasReplied && data.outputTokens === 0
  const usage = isUncounted ? null : usageBesideCache({ input: 0, output: data.outputTokens })
  recorder.request({ requestKey: eventId, model, usage, metering: 'output-only' })
}

export function readShutdown(state: State, recorder: Recorder, eventId: string, data: JsonObject): void {
  if (state.hasUsageRecords) return
  for (const [model, metrics] of Object.entries(asObject(data.modelMetrics))) {
    recorder.request({
      requestKey: `${eventId} ${model}`,
      model,
      purpose: 'side',
      metering: 'running-total',
      usage: usageOf(asObject(asObject(metrics).usage)),
    })
  }
}
