/** A made-up session, in which `now` has the hook read a transcript, decide, and load the context saver. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asObject, asString, parseJson } from '@tidemark/transcripts/json'
import type { Trial } from '../../install/try-hook.ts'

const SESSION_ID = 'trial'
const MESSAGES = [
  { role: 'user', content: 'Say whether the hook runs.' },
  { role: 'assistant', content: 'It runs.', id: 'reply', usage: { input_tokens: 1000, output_tokens: 10 } },
]

export function prepareTrial(folder: string): Trial {
  const transcriptPath = join(folder, 'trial.jsonl')
  const lines = MESSAGES.map(
    (message) => `${JSON.stringify({ type: message.role, sessionId: SESSION_ID, message })}\n`,
  )
  writeFileSync(transcriptPath, lines.join(''))
  const session = { session_id: SESSION_ID, transcript_path: transcriptPath, cwd: folder }
  return {
    input: JSON.stringify({
      ...session,
      hook_event_name: 'UserPromptSubmit',
      prompt: '/tidemark:strategic-compact now',
    }),
    variables: { CLAUDE_PROJECT_DIR: folder },
    isAnswer(output) {
      const { reason, systemMessage } = asObject(parseJson(output))
      return asString(reason ?? systemMessage) !== null
    },
  }
}
