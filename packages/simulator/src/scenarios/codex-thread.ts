import { join } from 'node:path'
import { event, meta, usageRecord } from '../agents/codex.ts'
import { SESSION_ID } from '../agents/story.ts'
import { toLines, writeFile } from '../files.ts'

/** A request, whose `input` includes what was cached, or a change of the thread's settings. */
type Step = { input?: number; cached?: number; output?: number; afterMs?: number; settings?: object }

export function codexThread(
  model: string,
  steps: Step[],
  windowTokens?: number,
): { write(home: string): void } {
  let atMs = Date.UTC(2026, 11, 1)
  const stamp = (record: object) => ({ timestamp: new Date(atMs).toISOString(), ...record })
  const records = [
    meta(SESSION_ID),
    event('task_started', { model_context_window: windowTokens }),
    { type: 'turn_context', payload: { model } },
  ].map(stamp)
  for (const { input = 0, cached = 0, output = 0, afterMs = 1000, settings } of steps) {
    atMs += afterMs
    const record = settings
      ? event('thread_settings_applied', { thread_settings: { model, ...settings } })
      : usageRecord(`resp_${atMs}`, { input: input - cached, cached, output })
    records.push(stamp(record))
  }
  return {
    write: (home) => writeFile(join(home, `.codex/sessions/rollout-${SESSION_ID}.jsonl`), toLines(records)),
  }
}
