/** Requests. New clients write one record for each; old ones only running counts, which repeat. */
import { digest } from '../hash-key.ts'
import { asCount, asObject, asString, isObject, type JsonObject } from '../json.ts'
import { remember } from '../recent.ts'
import { usageWithCache } from '../usage.ts'
import { originOf, type Reading } from './state.ts'

const REMEMBERED_REQUESTS = 4

function countsOf(usage: JsonObject): Record<'input' | 'output' | 'cacheRead' | 'cacheWrite', number> {
  return {
    input: asCount(usage.input_tokens) ?? 0,
    output: asCount(usage.output_tokens) ?? 0,
    cacheRead: asCount(usage.cached_input_tokens) ?? 0,
    cacheWrite: asCount(usage.cache_write_input_tokens) ?? 0,
  }
}

function emitRequest(
  { state, recorder }: Reading,
  requestKey: string,
  usage: JsonObject,
  record: JsonObject,
): void {
  const isCounted = recorder.request({
    requestKey,
    model: asString(record.model) ?? state.model,
    usage: usageWithCache(countsOf(usage)),
    lateByItemCount: state.replyPart === null ? undefined : state.nextPart - state.replyPart,
  })
  state.replyPart = null
  if (!isCounted) return
  state.turn.requestCount += 1
  remember(state.requestKeys, asString(record.response_id) ?? '', requestKey, REMEMBERED_REQUESTS)
}

export function readUsageRecord(reading: Reading, record: JsonObject): void {
  const { state } = reading
  state.hasUsageRecords = true
  // A gateway may number its responses afresh for each run.
  const identity = asString(record.response_id) ?? [originOf(state), record.thread_token_usage]
  const usage = asObject(record.usage)
  emitRequest(reading, digest(record.turn_id, identity, countsOf(usage)), usage, record)
}

export function readTokenCount(reading: Reading, { info }: JsonObject): void {
  const { state } = reading
  if (!isObject(info)) return
  state.metadata.windowTokens = asCount(info.model_context_window) ?? state.metadata.windowTokens
  if (state.hasUsageRecords) return
  const total = countsOf(asObject(info.total_token_usage))
  const last = asObject(info.last_token_usage)
  const totalDigest = digest(total)
  const isRepeat = totalDigest === state.totalDigest || (state.mayRepeatParent && state.replyPart === null)
  state.totalDigest = totalDigest
  state.mayRepeatParent = false
  // The count after a round has no input: it only estimates the new size.
  if (isRepeat || !asCount(last.input_tokens)) return
  emitRequest(reading, digest(originOf(state), total, countsOf(last)), last, {})
}
