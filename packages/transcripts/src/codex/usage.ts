/** Requests. New clients write one record for each; old ones only running counts, which repeat. */
import { digest } from '../hash-key.ts'
import { asCount, asObject, asString, isObject, type JsonObject } from '../json.ts'
import { remember } from '../recent.ts'
import { usageWithCache } from '../usage.ts'
import { originOf, type Reading, type State, threadOf } from './state.ts'

type Keys = { requestKey: string; ownKey: string; copyKeys?: string[] }
type Counts = Record<'input' | 'output' | 'cacheRead' | 'cacheWrite', number>

const REMEMBERED_REQUESTS = 4

function countsOf(usage: JsonObject): Counts {
  return {
    input: asCount(usage.input_tokens) ?? 0,
    output: asCount(usage.output_tokens) ?? 0,
    cacheRead: asCount(usage.cached_input_tokens) ?? 0,
    cacheWrite: asCount(usage.cache_write_input_tokens) ?? 0,
  }
}

function emitRequest({ state, recorder }: Reading, keys: Keys, usage: JsonObject, record: JsonObject): void {
  const isCounted = recorder.request({
    ...keys,
    model: asString(record.model) ?? state.model,
    isFast: state.serviceTier === 'priority' || state.serviceTier === 'fast',
    priceOption: state.serviceTier === 'flex' ? 'flex' : undefined,
    effort: state.effort,
    usage: usageWithCache(countsOf(usage)),
    lateByItemCount: state.replyPart === null ? undefined : state.nextPart - state.replyPart,
  })
  state.replyPart = null
  if (!isCounted) return
  state.turn.requestCount += 1
  remember(state.requestKeys, asString(record.response_id) ?? '', keys.requestKey, REMEMBERED_REQUESTS)
}

export function readUsageRecord(reading: Reading, record: JsonObject): void {
  const { state } = reading
  state.hasUsageRecords = true
  const responseId = asString(record.response_id)
  const usage = asObject(record.usage)
  const counts = countsOf(usage)
  // A gateway may number its responses afresh for each run.
  const keyIn = (scope: string): string =>
    digest(record.turn_id, responseId ?? [scope, record.thread_token_usage], counts)
  const requestKey = keyIn(originOf(state))
  // With neither a turn nor a total, the record has nothing else to tell it from its like.
  const hasMark = (record.turn_id ?? record.thread_token_usage) !== undefined
  const ownKey = responseId === null && hasMark ? keyIn(`thread ${threadOf(state)}`) : requestKey
  emitRequest(reading, { requestKey, ownKey }, usage, record)
  state.unechoed = { requestKey, model: asString(record.model) ?? state.model, countsDigest: digest(counts) }
}

function keysOfCount(state: State, total: Counts, last: Counts): Keys {
  const keyIn = (scope: string): string => digest(scope, total, last)
  const keys: Keys = { requestKey: keyIn(originOf(state)), ownKey: keyIn(`thread ${threadOf(state)}`) }
  // A copy that begins in mid-turn cannot name the turn, so it names the parent's own record.
  const mayBeCopied = state.isInCopy || state.mayBeInCopy || state.firstOwnOrdinal > 0
  if (mayBeCopied && state.turnId === null && state.parentThreadId !== null)
    keys.copyKeys = [keyIn(`thread ${state.parentThreadId}`)]
  return keys
}

/** The count is a sighting of the same request: a child's copy keeps it and drops the usage record. */
function readEcho({ state, recorder }: Reading, total: Counts, last: JsonObject): void {
  const counts = countsOf(last)
  if (state.unechoed?.countsDigest !== digest(counts)) return
  const { requestKey, model } = state.unechoed
  const count = keysOfCount(state, total, counts)
  state.unechoed = null
  recorder.request({
    requestKey,
    ownKey: count.ownKey,
    copyKeys: [count.requestKey],
    model,
    usage: usageWithCache(counts),
  })
}

export function readTokenCount(reading: Reading, { info }: JsonObject): void {
  const { state } = reading
  if (!isObject(info)) return
  state.metadata.windowTokens = asCount(info.model_context_window) ?? state.metadata.windowTokens
  const total = countsOf(asObject(info.total_token_usage))
  const last = asObject(info.last_token_usage)
  const totalDigest = digest(total)
  const isRepeat = totalDigest === state.totalDigest || (state.mayRepeatParent && state.replyPart === null)
  state.totalDigest = totalDigest
  state.mayRepeatParent = false
  // The count after a round has no input: it only estimates the new size.
  if (!asCount(last.input_tokens)) return
  if (state.hasUsageRecords) readEcho(reading, total, last)
  else if (!isRepeat) emitRequest(reading, keysOfCount(state, total, countsOf(last)), last, {})
}
