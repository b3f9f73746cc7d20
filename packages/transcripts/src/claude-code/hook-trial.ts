/** A made-up session and a call of the hook in it, with which to try an installed hook out. */
import { asObject, asString, parseJson } from '../json.ts'

const SESSION_ID = 'trial'

export function trialTranscript(): string {
  const usage = { input_tokens: 1000, output_tokens: 10 }
  const messages = [
    { role: 'user', content: 'Say whether the hook runs.' },
    { role: 'assistant', content: 'It runs.', id: 'reply', usage },
  ]
  return messages
    .map((message) => `${JSON.stringify({ type: message.role, sessionId: SESSION_ID, message })}\n`)
    .join('')
}

export function trialInput(transcriptPath: string, cwd: string, prompt: string): string {
  const session = { session_id: SESSION_ID, transcript_path: transcriptPath, cwd }
  return JSON.stringify({ ...session, hook_event_name: 'UserPromptSubmit', prompt })
}

export function shownToUser(output: string): string | null {
  const { reason, systemMessage } = asObject(parseJson(output))
  return asString(reason) ?? asString(systemMessage)
}
