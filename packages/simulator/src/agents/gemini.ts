import { join } from 'node:path'
import { writeFile } from '../files.ts'
import { contextOf, type ScriptedSession, type Step, startOf, WORDS } from './story.ts'
import type { Writer } from './writer.ts'

const TOOLS = { shell: 'run_shell_command', read: 'read_file', edit: 'replace' }

export const functionCall = ({ id, tool, argument }: Step<'call'>): object => ({
  id,
  name: TOOLS[tool],
  args: { [tool === 'shell' ? 'command' : 'file_path']: argument },
})

export function functionResponse({ id, tool, output, exitCode }: Step<'call'>): object {
  const text = tool === 'shell' ? `Output: ${output}\nExit Code: ${exitCode}\nProcess Group PGID: 7` : output
  return { id, name: TOOLS[tool], response: { output: text } }
}

/** Each state that the step's message passes through. */
function statesOf(step: Step<'prompt' | 'reply' | 'call'>): object[] {
  const base = { id: step.id, timestamp: step.at }
  if (step.type === 'prompt') return [{ ...base, type: 'user', content: [{ text: step.text }] }]
  const { cached, output } = step.tokens
  const tokens = { input: contextOf(step.tokens) - 5, tool: 5, cached, output: output - 20, thoughts: 20 }
  const content = step.type === 'reply' ? step.text : ''
  const reply = { ...base, type: 'gemini', content, model: 'gemini-2.5-pro', tokens }
  if (step.type === 'reply') return [{ ...reply, tokens: null }, reply]
  const result = [{ functionResponse: functionResponse(step) }]
  return [
    reply,
    { ...reply, toolCalls: [{ ...functionCall(step), status: 'scheduled' }] },
    { ...reply, toolCalls: [{ ...functionCall(step), status: 'success', result }] },
  ]
}

/** The round keeps the whole first turn. */
function roundRecords({ id, at, text }: Step<'round'>): object[] {
  const message = (suffix: string, type: string, content: string) => ({
    id: id + suffix,
    timestamp: at,
    type,
    content: [{ text: content }],
  })
  return [
    message('', 'user', `<state_snapshot>${text}</state_snapshot>`),
    message('.ack', 'gemini', 'Got it.'),
    message('.prompt', 'user', WORDS.firstPrompt),
    message('.reply', 'gemini', WORDS.reply),
    { $patch: { removeIds: ['step-0'] } },
  ]
}

const header = (session: ScriptedSession) => ({
  sessionId: session.sessionId,
  projectHash: 'abc',
  startTime: startOf(session).at,
})
const stem = (sessionId: string) =>
  `.gemini/tmp/orchard/chats/session-2026-03-02T09-00-${sessionId.slice(0, 8)}`

export const gemini: Writer = {
  name: 'Gemini CLI',
  agent: 'gemini',
  lacks: ['summarisingCall', 'forks'],
  path: (sessionId) => `${stem(sessionId)}.jsonl`,
  records: (session) => [
    header(session),
    ...session.steps.flatMap((step): object[] => [
      ...(step.type === 'round' ? roundRecords(step) : statesOf(step)),
      { $set: { lastUpdated: step.at } },
    ]),
  ],
}

export const oldGemini: Writer = {
  name: 'Gemini CLI, as one document',
  agent: 'gemini',
  lacks: ['rounds', 'summarisingCall', 'forks'],
  path: (sessionId) => `${stem(sessionId)}.json`,
  write(home, session, isNewer) {
    const messages: unknown[] = session.steps
      .filter((step) => step.type !== 'round')
      .map((step) => statesOf(step).at(-1))
    if (isNewer) messages.splice(2, 0, { id: 'new', type: 'hologram' })
    const path = join(home, this.path(session.sessionId))
    writeFile(path, JSON.stringify({ ...header(session), messages }, null, 2))
  },
}
