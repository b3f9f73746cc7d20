import { join } from 'node:path'
import { toLines, writeFile } from '../files.ts'
import { claudeCode } from './claude-code.ts'
import { codex, oldCodex } from './codex.ts'
import { copilot, oldCopilot } from './copilot.ts'
import { gemini, oldGemini } from './gemini.ts'
import { oldOpencode, opencode } from './opencode.ts'
import { oldPi, pi } from './pi.ts'
import { qwen } from './qwen.ts'
import type { ScriptedSession } from './story.ts'
import type { Writer } from './writer.ts'

export const WRITERS = [
  claudeCode,
  codex,
  oldCodex,
  opencode,
  oldOpencode,
  pi,
  oldPi,
  gemini,
  oldGemini,
  copilot,
  oldCopilot,
  qwen,
]

/** Writes the session under a home, and returns its transcript's path. */
export function writeSession(
  writer: Writer,
  home: string,
  session: ScriptedSession,
  isNewer = false,
): string {
  const path = join(home, writer.path(session.sessionId))
  if (writer.write) writer.write(home, session, isNewer)
  else {
    const records = writer.records(session)
    writeFile(path, toLines(isNewer ? records.toSpliced(2, 0, { type: 'hologram' }) : records))
  }
  return path
}
