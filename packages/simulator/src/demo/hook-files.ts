/** What a hook would have kept, had it been installed halfway through the demo's weeks. */
import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { ClaudeTranscript } from '../claude-code/transcript.ts'
import { DAY_MS, MINUTE_MS } from '../time.ts'

const INSTALLED_AGO_MS = 20 * DAY_MS

function addLine(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true })
  appendFileSync(path, `${JSON.stringify(value)}\n`)
}

export function writeInstall(advisorFolder: string, nowMs: number): void {
  const install = { type: 'apply', kind: 'hook', agent: 'claude-code', folder: null }
  addLine(join(advisorFolder, 'applied.jsonl'), { ...install, atMs: nowMs - INSTALLED_AGO_MS })
  // One session's state shows that the hook has run.
  const session = { agent: install.agent, sessionId: 'demo', projectFolder: advisorFolder }
  addLine(join(advisorFolder, 'sessions', session.sessionId, 'state.json'), { session })
}

/** A suggestion before each manual round, and a warning before each automatic one. */
export function writeAdvice(advisorFolder: string, transcript: ClaudeTranscript, nowMs: number): void {
  for (const { atMs, trigger, isInherited, contextBeforeTokens } of transcript.rounds) {
    if (isInherited || atMs < nowMs - INSTALLED_AGO_MS) continue
    const isManual = trigger === 'manual'
    addLine(join(advisorFolder, 'notes', `${transcript.sessionId}.jsonl`), {
      type: 'advice',
      atMs: atMs - (isManual ? 2 : 5) * MINUTE_MS,
      kind: isManual ? 'pause' : 'overflow',
      action: 'compact',
      isHighPriority: !isManual,
      boundary: isManual ? { kind: 'task' } : null,
      count: 50,
      contextTokens: Math.round((contextBeforeTokens ?? 0) * (isManual ? 1 : 0.92)),
    })
  }
}
