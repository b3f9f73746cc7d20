import { join } from 'node:path'
import { event, meta, usageRecord } from '../agents/codex.ts'
import { SESSION_ID } from '../agents/story.ts'
import { toLines, writeFile } from '../files.ts'

const ROLLOUT_PATH = `.codex/sessions/rollout-${SESSION_ID}.jsonl`

/** A request, whose `input` includes what was cached, or a change of the thread's settings. */
type Step = { input?: number; cached?: number; output?: number; afterMs?: number; settings?: object }

type Options = { windowTokens?: number; startAtMs?: number }

export function codexThread(
  model: string,
  steps: Step[],
  { windowTokens, startAtMs = Date.UTC(2026, 11, 1) }: Options = {},
): { write(home: string): void } {
  let atMs = startAtMs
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
    write: (home) => writeFile(join(home, ROLLOUT_PATH), toLines(records)),
  }
}

/** Each step is a prompt and its reply, or a round with an encrypted summary that keeps the prompts listed. */
export function encryptedCodexThread(steps: (string | string[])[]): { write(home: string): void } {
  const said = (text: string) => ({ type: 'message', role: 'user', content: [{ type: 'input_text', text }] })
  const records = steps.flatMap((step, index): object[] => {
    if (typeof step === 'string')
      return [
        event('user_message', { message: step }),
        usageRecord(`resp_${index}`, { input: 30_000, cached: 0, output: 10 }),
      ]
    const history = [...step.map(said), { type: 'compaction', encrypted_content: 'gAAAAB' }]
    return [
      { type: 'compacted', payload: { message: '', replacement_history: history, window_id: `w${index}` } },
    ]
  })
  const lines = [meta(SESSION_ID), { type: 'turn_context', payload: { model: 'gpt-5.4' } }, ...records].map(
    (record, index) => ({ timestamp: new Date(Date.UTC(2026, 11, 1, 0, index)).toISOString(), ...record }),
  )
  return { write: (home) => writeFile(join(home, ROLLOUT_PATH), toLines(lines)) }
}
