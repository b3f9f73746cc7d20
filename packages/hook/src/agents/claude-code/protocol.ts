import { peekAtContextTokens } from '@tidemark/transcripts/claude-code/peek'
import { asString, type JsonObject } from '@tidemark/transcripts/json'
import type { HookAnswer, HookEvent, Protocol } from '../../agent.ts'
import { parsePayload, requiredText } from '../payload.ts'
import { writeAnswer } from '../write-answer.ts'
import { sessionOf } from './session.ts'

const START_BY_SOURCE = new Map<unknown, 'resume' | 'after-clear' | 'after-round'>([
  ['resume', 'resume'],
  ['clear', 'after-clear'],
  ['compact', 'after-round'],
])

function eventOf(payload: JsonObject, eventName: string): HookEvent | null {
  switch (eventName) {
    case 'SessionStart':
      return { type: START_BY_SOURCE.get(payload.source) ?? 'start' }
    case 'UserPromptSubmit':
      return { type: 'prompt', text: asString(payload.prompt)?.trim() ?? '' }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return { type: 'tool' }
    case 'Stop':
      return { type: 'turn-end', reply: asString(payload.last_assistant_message) ?? '' }
    case 'PreCompact':
      return { type: 'before-round' }
    default:
      return eventName === 'SessionEnd' && payload.reason === 'clear' ? { type: 'before-clear' } : null
  }
}

/** Nothing here can approve or deny a tool call, or make the agent go on. */
function writeOwnAnswer(
  hookEventName: string,
  { forUser, forModel, forSummariser, isPromptAnswered }: HookAnswer,
): string {
  // Whatever is printed before a round goes to the summariser, JSON included.
  if (hookEventName === 'PreCompact') return forSummariser ?? ''
  if (isPromptAnswered) {
    const hookSpecificOutput = { hookEventName, suppressOriginalPrompt: true }
    return JSON.stringify({ decision: 'block', reason: forUser, hookSpecificOutput })
  }
  return writeAnswer(hookEventName, forUser, forModel)
}

export const protocol: Protocol = {
  readCall(input) {
    const payload = parsePayload(input)
    // Copilot CLI runs a project's Claude Code hooks too, and only it gives the time. It has a hook of its own.
    if (process.env.COPILOT_CLI && payload.timestamp !== undefined) return null
    const session = sessionOf(payload)
    const eventName = requiredText(payload, 'hook_event_name')
    const isSubagent = asString(payload.agent_id) !== null
    const event = isSubagent ? null : eventOf(payload, eventName)
    return event && { session, event, writeAnswer: (answer) => writeOwnAnswer(eventName, answer) }
  },
  peekAtContextTokens,
}
