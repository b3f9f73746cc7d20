import { peekAtContextTokens } from '@tidemark/transcripts/codex/peek'
import { asString, type JsonObject } from '@tidemark/transcripts/json'
import { findUuid, stemOf } from '@tidemark/transcripts/paths'
import type { HookEvent, Protocol } from '../../agent.ts'
import { parsePayload, requiredText } from '../payload.ts'
import { writeAnswer } from '../write-answer.ts'

function eventOf(payload: JsonObject, eventName: string): HookEvent | null {
  switch (eventName) {
    case 'SessionStart':
      if (payload.source === 'compact') return { type: 'after-round' }
      // A resume is announced with its first prompt, whose own call does all that is needed.
      return payload.source === 'resume' ? null : { type: 'start' }
    case 'UserPromptSubmit':
      return { type: 'prompt', text: asString(payload.prompt)?.trim() ?? '' }
    case 'PostToolUse':
      return { type: 'tool' }
    default:
      // The transcript already holds the reply.
      return eventName === 'Stop' ? { type: 'turn-end', reply: '' } : null
  }
}

export const protocol: Protocol = {
  readCall(input) {
    const payload = parsePayload(input)
    const eventName = requiredText(payload, 'hook_event_name')
    const session = {
      agent: 'codex',
      sessionId: requiredText(payload, 'session_id'),
      transcriptPath: asString(payload.transcript_path) ?? '',
      projectFolder: requiredText(payload, 'cwd'),
      windowTokens: null,
      model: asString(payload.model),
    }
    // SessionStart has no `agent_id`, but a subagent writes a transcript of its own.
    const threadId = findUuid(stemOf(session.transcriptPath)) ?? session.sessionId
    if (asString(payload.agent_id) !== null || threadId !== session.sessionId) return null
    // An ephemeral session has no transcript. It still gets the pins, at its start and after each round.
    const pinsOnly: HookEvent | null = eventName === 'SessionStart' ? { type: 'start' } : null
    const event = session.transcriptPath === '' ? pinsOnly : eventOf(payload, eventName)
    return (
      event && {
        session,
        event,
        writeAnswer: ({ forUser, forModel }) => writeAnswer(eventName, forUser, forModel),
      }
    )
  },
  peekAtContextTokens,
}
