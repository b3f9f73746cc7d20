/** A hook's input. Qwen Code began as a fork of this client, and has the same. */
import type { LiveSession } from '@tidemark/transcripts'
import type { JsonObject } from '@tidemark/transcripts/json'
import { requiredText } from '../payload.ts'

export function sessionOf(agent: string, payload: JsonObject): LiveSession {
  return {
    agent,
    sessionId: requiredText(payload, 'session_id'),
    transcriptPath: requiredText(payload, 'transcript_path'),
    projectFolder: requiredText(payload, 'cwd'),
    windowTokens: null,
  }
}
