import { join } from 'node:path'
import { event, meta } from '../agents/codex.ts'
import { toLines, writeFile } from '../files.ts'

/** A Claude Code session with one request of 1,000 input tokens for each entrypoint. */
export function writeClaudeSession(
  home: string,
  sessionId: string,
  cwd: string,
  { entrypoints = ['cli'], more = [] as object[] } = {},
): void {
  const turns = entrypoints.flatMap((entrypoint, turn) => {
    const id = `${sessionId}-${turn}`
    const shared = { sessionId, cwd, entrypoint, gitBranch: 'main', timestamp: new Date().toISOString() }
    const prompt = { role: 'user', content: `Task ${sessionId}` }
    const reply = {
      id,
      role: 'assistant',
      model: 'claude-sonnet-4-6',
      content: [{ type: 'text', text: 'Done.' }],
      usage: { input_tokens: 1000, output_tokens: 0 },
    }
    return [
      { ...shared, type: 'user', uuid: `${id}-asked`, parentUuid: null, message: prompt },
      { ...shared, type: 'assistant', uuid: id, parentUuid: `${id}-asked`, requestId: id, message: reply },
    ]
  })
  writeFile(join(home, '.claude', 'projects', 'any', `${sessionId}.jsonl`), toLines([...turns, ...more]))
}

/** A Codex session with one prompt. */
export function writeCodexSession(home: string, id: string, fields: object): void {
  const timestamp = new Date().toISOString()
  const header = meta(id, { timestamp, cli_version: '0.145.0', originator: 'codex-tui', ...fields })
  const records = [header, event('user_message', { message: `Task ${id}` })].map((record) => ({
    timestamp,
    ...record,
  }))
  writeFile(join(home, '.codex', 'sessions', `rollout-${id}.jsonl`), toLines(records))
}
