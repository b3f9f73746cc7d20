import type { LiveSession } from '@tidemark/transcripts'
import { pickCompactionVariables } from '@tidemark/transcripts/claude-code/variables'
import { asCount, asObject, asString, type JsonObject } from '@tidemark/transcripts/json'
import { requiredText } from '../payload.ts'

/** From the input of a hook or of a status line. Only the second has the window, the model and the version. */
export function sessionOf(payload: JsonObject): LiveSession {
  return {
    agent: 'claude-code',
    sessionId: requiredText(payload, 'session_id'),
    transcriptPath: requiredText(payload, 'transcript_path'),
    // `cwd` follows the agent's shell into subfolders.
    projectFolder:
      asString(asObject(payload.workspace).project_dir) ??
      (process.env.CLAUDE_PROJECT_DIR || requiredText(payload, 'cwd')),
    windowTokens: asCount(asObject(payload.context_window).context_window_size) || null,
    variables: pickCompactionVariables(process.env),
    model: asString(asObject(payload.model).id),
    clientVersion: asString(payload.version),
  }
}
