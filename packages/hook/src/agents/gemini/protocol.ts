import { peekAtContextTokens, peekAtLatestCalls } from '@tidemark/transcripts/gemini/peek'
import { asString, type JsonObject } from '@tidemark/transcripts/json'
import type { HookEvent, Protocol } from '../../agent.ts'
import { parsePayload, requiredText } from '../payload.ts'
import { writeAnswer } from '../write-answer.ts'
import { sessionOf } from './wire.ts'

const MAX_PEEKED_BYTES = 256_000
const SUBAGENT_TOOL = 'invoke_agent'
const HOW_TO_READ_HANDOFF =
  'Git ignores the tidemark-handoff file, so read_file refuses it. To read it, use a shell command.'

function eventOf(payload: JsonObject, eventName: string, transcriptPath: string): HookEvent | null {
  switch (eventName) {
    case 'BeforeAgent':
      // The first prompt stands for the start: the client drops what SessionStart adds at a /clear and at a resume.
      return peekAtContextTokens(transcriptPath, 0, MAX_PEEKED_BYTES) === 0
        ? { type: 'start' }
        : { type: 'prompt', text: asString(payload.prompt)?.trim() ?? '' }
    case 'AfterTool': {
      // A subagent's calls come under the session's own id, and the note must not go to one of those.
      const mayBeSubagents =
        payload.tool_name !== SUBAGENT_TOOL &&
        peekAtLatestCalls(transcriptPath, MAX_PEEKED_BYTES).includes(SUBAGENT_TOOL)
      return mayBeSubagents ? null : { type: 'tool' }
    }
    default:
      return eventName === 'AfterAgent'
        ? { type: 'turn-end', reply: asString(payload.prompt_response) ?? '' }
        : null
  }
}

export const protocol: Protocol = {
  readCall(input) {
    const payload = parsePayload(input)
    const eventName = requiredText(payload, 'hook_event_name')
    const session = sessionOf('gemini', payload)
    const event = eventOf(payload, eventName, session.transcriptPath)
    const prompt = eventName === 'BeforeAgent' ? (asString(payload.prompt) ?? '') : ''
    return (
      event && {
        session,
        event,
        writeAnswer({ forUser, forModel = '' }) {
          const hint = (prompt + forModel).includes('tidemark-handoff-') ? HOW_TO_READ_HANDOFF : ''
          return writeAnswer(eventName, forUser, `${forModel}\n\n${hint}`.trim())
        },
      }
    )
  },
  peekAtContextTokens,
}
