import { eventsPathOf } from '@tidemark/transcripts/copilot/paths'
import { hasUserMessage, peekAtContextTokens } from '@tidemark/transcripts/copilot/peek'
import { asString, type JsonObject } from '@tidemark/transcripts/json'
import type { HookAnswer, HookEvent, Protocol } from '../../agent.ts'
import { ownEnvironment } from '../environment.ts'
import { parsePayload, requiredText } from '../payload.ts'

const THRESHOLD_VARIABLE = 'COPILOT_BACKGROUND_COMPACTION_THRESHOLD'

/** The input names no event, but each of the three that are installed has a field of its own. */
function eventOf({ prompt, toolName, stopReason }: JsonObject, transcriptPath: string): HookEvent | null {
  if (toolName !== undefined) return { type: 'tool' }
  // The transcript already holds the reply.
  if (stopReason !== undefined) return { type: 'turn-end', reply: '' }
  if (typeof prompt !== 'string') return null
  // The first prompt stands for the start: sessionStart runs at the same time, so both would hand over the pins.
  return hasUserMessage(transcriptPath) ? { type: 'prompt', text: prompt.trim() } : { type: 'start' }
}

/** A progress line is only shown. Nothing here can make the agent go on. */
function writeAnswer({ forUser, forModel }: HookAnswer): string {
  const lines = [
    forUser && { type: 'progress', message: forUser },
    forModel && { additionalContext: forModel },
  ]
  return lines.flatMap((line) => (line ? JSON.stringify(line) : [])).join('\n')
}

export const protocol: Protocol = {
  readCall(input) {
    const payload = parsePayload(input)
    // VS Code runs the same files, for sessions of its own, and does name the event. A subagent names itself.
    if ((payload.hook_event_name ?? payload.hookEventName ?? payload.agentId) !== undefined) return null
    const sessionId = requiredText(payload, 'sessionId')
    const session = {
      agent: 'copilot',
      sessionId,
      transcriptPath: asString(payload.transcriptPath) ?? eventsPathOf(ownEnvironment(), sessionId),
      projectFolder: requiredText(payload, 'cwd'),
      windowTokens: null,
      variables: { [THRESHOLD_VARIABLE]: process.env[THRESHOLD_VARIABLE] },
    }
    const event = eventOf(payload, session.transcriptPath)
    return event && { session, event, writeAnswer }
  },
  peekAtContextTokens,
}
