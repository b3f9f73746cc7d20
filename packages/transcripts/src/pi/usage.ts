/** Requests: replies, and the calls that tools make. */
import type { Usage } from '../events.ts'
import { digest } from '../hash-key.ts'
import { asCount, asObject, asObjects, asString, type JsonObject } from '../json.ts'
import type { RequestDraft } from '../recorder.ts'
import { usageBesideCache } from '../usage.ts'

const COUNTERS = ['input', 'output', 'cacheRead', 'cacheWrite']

export function usageOf(recorded: unknown): Usage {
  const { input, output, cacheRead, cacheWrite, cacheWrite1h } = asObject(recorded)
  const usage = usageBesideCache({ input, output, cacheRead, cacheWrite })
  return { ...usage, cacheWrite1hTokens: Math.min(asCount(cacheWrite1h) ?? 0, usage.cacheWriteTokens) }
}

/** A subagent extension reports its children's usage here too. A child that has a session file is counted there. */
function toolUsageOf({ usage, details }: JsonObject): Usage {
  const runs = [asObject(details), ...asObjects(asObject(details).completions)]
  const children = runs.flatMap(({ results }) => asObjects(results))
  const filed = children.filter(({ sessionFile }) => asString(sessionFile) !== null)
  if (filed.length === 0) return usageOf(usage)
  if (filed.length === children.length) return usageOf(null)
  const restOf = (counter: string): number =>
    filed.reduce(
      (rest, child) => rest - (asCount(asObject(child.usage)[counter]) ?? 0),
      asCount(asObject(usage)[counter]) ?? 0,
    )
  return usageOf(Object.fromEntries(COUNTERS.map((counter) => [counter, restOf(counter)])))
}

/** Null for a message that no model was called for. A tool may have called any model, so none is assumed. */
export function requestIn(
  message: JsonObject,
  sessionModel: string | null,
): Pick<RequestDraft, 'model' | 'usage' | 'purpose'> | null {
  const model = asString(message.model)
  if (message.role === 'assistant') return { model: model ?? sessionModel, usage: usageOf(message.usage) }
  if (message.role !== 'toolResult') return null
  return {
    model: model ?? asString(asObject(message.details).model),
    usage: toolUsageOf(message),
    purpose: 'side',
  }
}

/** From the message alone, which is all that an extension's log shares with the session's entry. */
export function messageKeys({ timestamp, responseId, toolCallId, usage, content }: JsonObject): string[] {
  return timestamp === undefined ? [] : [digest(timestamp, responseId, toolCallId, usageOf(usage), content)]
}
