import { join } from 'node:path'
import { SESSION_ID, toLines } from '../../../indexer/test/agents/script.ts'
import { writeFile } from '../../../indexer/test/agents/writers/all.ts'

/** A request, whose `input` includes what was cached, or a change of the thread's settings. */
type Step = { input?: number; cached?: number; output?: number; afterMs?: number; settings?: object }

export function codexThread(model: string, steps: Step[]) {
  let atMs = Date.UTC(2026, 11, 1)
  const record = (type: string, payload: object) => ({
    timestamp: new Date(atMs).toISOString(),
    type,
    payload,
  })
  const records = [
    record('session_meta', { id: SESSION_ID, cwd: '/work/orchard' }),
    record('turn_context', { model }),
  ]
  for (const { input, cached = 0, output = 0, afterMs = 1000, settings } of steps) {
    atMs += afterMs
    const usage = { input_tokens: input, cached_input_tokens: cached, output_tokens: output }
    records.push(
      settings
        ? record('event_msg', { type: 'thread_settings_applied', thread_settings: { model, ...settings } })
        : record('token_usage_record', { response_id: `resp_${atMs}`, usage }),
    )
  }
  return {
    write: (home: string) =>
      writeFile(join(home, `.codex/sessions/rollout-${SESSION_ID}.jsonl`), toLines(records)),
  }
}
