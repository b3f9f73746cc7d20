/** What each client sends to the hook, at each event that Tidemark installs there. */

export type EventType = 'start' | 'prompt' | 'tool' | 'turn-end' | 'before-round' | 'after-round'
export type Session = { agent: string; sessionId: string; transcriptPath: string; projectFolder: string }
type Inputs = Partial<Record<EventType, (session: Session) => object>>

const prompt = 'Now record the medlar'

const named =
  (eventName: string, fields = {}) =>
  ({ sessionId, transcriptPath, projectFolder }: Session): object => ({
    session_id: sessionId,
    transcript_path: transcriptPath,
    cwd: projectFolder,
    hook_event_name: eventName,
    ...fields,
  })
const copilot =
  (fields: object) =>
  ({ sessionId, projectFolder }: Session): object => ({ sessionId, cwd: projectFolder, ...fields })
const fromPlugin = (...types: EventType[]): Inputs =>
  Object.fromEntries(
    types.map((type) => [
      type,
      (session: Session) => ({
        session: { ...session, windowTokens: null },
        event: { type, text: prompt, reply: '' },
      }),
    ]),
  )

const COMMON: Inputs = {
  start: named('SessionStart', { source: 'startup' }),
  prompt: named('UserPromptSubmit', { prompt }),
  'turn-end': named('Stop'),
  'after-round': named('SessionStart', { source: 'compact' }),
}

export const INPUTS: Partial<Record<string, Inputs>> = {
  'claude-code': { ...COMMON, tool: named('PostToolUse'), 'before-round': named('PreCompact') },
  codex: { ...COMMON, tool: named('PostToolUse') },
  // After its tools have run, Qwen Code sends an empty prompt.
  qwen: { ...COMMON, tool: named('UserPromptSubmit', { prompt: '' }), 'before-round': named('PreCompact') },
  gemini: {
    prompt: named('BeforeAgent', { prompt }),
    tool: named('AfterTool'),
    'turn-end': named('AfterAgent'),
  },
  copilot: {
    prompt: copilot({ prompt }),
    tool: copilot({ toolName: 'bash' }),
    'turn-end': copilot({ stopReason: 'end_turn' }),
  },
  opencode: fromPlugin('start', 'prompt', 'turn-end', 'before-round', 'after-round'),
  pi: fromPlugin('start', 'prompt', 'turn-end', 'after-round'),
}
