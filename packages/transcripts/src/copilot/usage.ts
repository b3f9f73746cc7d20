/** Requests. Older clients record only each reply's output, and the rest as a total when the run ends. */
import type { Usage } from '../events.ts'
import { asCount, asObject, asString, type JsonObject } from '../json.ts'
import { forget, recall, remember } from '../recent.ts'
import type { Recorder } from '../recorder.ts'
import { contextOf, usageBesideCache, usageWithCache } from '../usage.ts'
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
  const usage = usageBesideCache({ input: 0, output: data.outputTokens })
  recorder.request({ requestKey: eventId, model, usage, metering: 'output-only' })
  remember(state.outputSince, model ?? '', (forget(state.outputSince, model ?? '') ?? 0) + usage.outputTokens)
}

function hasFallen(total: Usage, earlier: Usage | undefined): boolean {
  return (
    earlier !== undefined &&
    (contextOf(total) < contextOf(earlier) || total.outputTokens < earlier.outputTokens)
  )
}

function usedSince(total: Usage, earlier: Usage | undefined): Usage {
  if (!earlier) return total
  return usageBesideCache({
    input: total.inputTokens - earlier.inputTokens,
    output: total.outputTokens - earlier.outputTokens,
    cacheRead: total.cacheReadTokens - earlier.cacheReadTokens,
    cacheWrite: total.cacheWriteTokens - earlier.cacheWriteTokens,
  })
}

export function readShutdown(state: State, recorder: Recorder, eventId: string, data: JsonObject): void {
  if (state.hasUsageRecords) return
  const totals = Object.entries(asObject(data.modelMetrics)).map(([model, metrics]) => ({
    model,
    total: usageOf(asObject(asObject(metrics).usage)),
  }))
  // Totals carry on across resumes. If one fell, all have started again, as older clients' are said to.
  if (totals.some(({ model, total }) => hasFallen(total, recall(state.totals, model)))) state.totals = []
  const runs = totals.map(({ model, total }) => {
    const usage = usedSince(total, forget(state.totals, model))
    remember(state.totals, model, total)
    return { model, usage, reportedTokens: forget(state.outputSince, model) ?? 0 }
  })
  // A reply may name its model differently from the totals, or not at all.
  let strayTokens = state.outputSince.splice(0).reduce((sum, [, tokens]) => sum + tokens, 0)
  for (const { model, usage, reportedTokens } of runs) {
    const unreportedTokens = Math.max(0, usage.outputTokens - reportedTokens)
    const outputTokens = Math.max(0, unreportedTokens - strayTokens)
    strayTokens -= unreportedTokens - outputTokens
    recorder.request({
      requestKey: `${eventId} ${model}`,
      model,
      purpose: 'side',
      metering: 'run-total',
      usage: { ...usage, outputTokens },
    })
  }
}
