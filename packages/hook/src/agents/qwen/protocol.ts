import { asCount, asString, type JsonObject } from '@tidemark/transcripts/json'
import type { HookEvent, Protocol } from '../../agent.ts'
import { parsePayload, requiredText } from '../payload.ts'
import { writeAnswer } from '../write-answer.ts'
import { sessionOf } from '../gemini/wire.ts'

const MAX_FOR_SUMMARISER_CHARS = 4000

const START_BY_SOURCE = new Map<unknown, 'start' | 'after-round'>([
  ['startup', 'start'],
  ['clear', 'start'],
  ['compact', 'after-round'],
])

function eventOf(payload: JsonObject, eventName: string): HookEvent | null {
  switch (eventName) {
    case 'SessionStart':
      return { type: START_BY_SOURCE.get(payload.source) ?? 'resume' }
    case 'UserPromptSubmit': {
      // The client also sends this after each batch of tool results, with no prompt.
      const text = asString(payload.prompt)?.trim()
      return text ? { type: 'prompt', text } : null
    }
    case 'Stop':
      return {
        type: 'turn-end',
        reply: asString(payload.last_assistant_message) ?? '',
        contextTokens: asCount(payload.input_tokens),
      }
    default:
      return eventName === 'PreCompact' ? { type: 'before-round' } : null
  }
}

/** The client would cut a longer request in the middle of a pin. Its first paragraph holds no pins. */
function fitForSummariser(request: string): string | undefined {
  const escaped = request.replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return escaped.length > MAX_FOR_SUMMARISER_CHARS ? request.split('\n\n', 1)[0] : request
}

export const protocol: Protocol = {
  readCall(input) {
    const payload = parsePayload(input)
    const eventName = requiredText(payload, 'hook_event_name')
    const isSubagent = asString(payload.agent_id) !== null
    const event = isSubagent ? null : eventOf(payload, eventName)
    return (
      event && {
        session: {
          ...sessionOf('qwen', payload),
          windowTokens: asCount(payload.context_limit),
          model: asString(payload.model),
        },
        event,
        writeAnswer: ({ forUser, forModel, forSummariser }) =>
          writeAnswer(eventName, forUser, forSummariser ? fitForSummariser(forSummariser) : forModel),
      }
    )
  },
}
