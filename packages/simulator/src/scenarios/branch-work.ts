/** A Claude Code session that moves between branches and opens pull requests, record by record. */
import { join } from 'node:path'
import { toLines, writeFile } from '../files.ts'

const MINUTE_MS = 60_000

type Place = { cwd: string; gitBranch: string; model: string; agentId?: string }

/** Each request is a minute after the last, and sends 200,000 tokens: $1 with the default model. */
export class BranchWork {
  readonly sessionId: string
  records: Record<string, unknown>[] = []
  /** What was written, for a test to count by itself. */
  readonly requests: (Place & { atMs: number })[] = []
  private place: Place
  private atMs: number

  constructor(sessionId: string, startAtMs: number, cwd = '/work/shop') {
    this.sessionId = sessionId
    this.atMs = startAtMs
    this.place = { cwd, gitBranch: 'main', model: 'claude-opus-4-6' }
  }

  private add(type: string, fields: object): this {
    const { model: _model, ...place } = this.place
    const { sessionId, records } = this
    const timestamp = new Date(this.atMs++).toISOString()
    const uuid = `${sessionId}-${records.length}`
    records.push({
      type,
      uuid,
      sessionId,
      timestamp,
      isSidechain: place.agentId !== undefined,
      ...place,
      ...fields,
    })
    return this
  }

  private reply(content: object): this {
    const id = `${this.sessionId}-request-${this.records.length}`
    const usage = { input_tokens: 200_000, output_tokens: 0 }
    this.wait(1).requests.push({ ...this.place, atMs: this.atMs })
    const message = { id, model: this.place.model, content: [content], usage, stop_reason: 'end_turn' }
    return this.add('assistant', { requestId: id, message })
  }

  move(change: Partial<Place>): this {
    this.place = { ...this.place, ...change }
    return this
  }

  wait(minutes: number): this {
    this.atMs += minutes * MINUTE_MS
    return this
  }

  on(gitBranch: string, requestCount: number, text = 'Done.'): this {
    this.move({ gitBranch })
    for (let count = 0; count < requestCount; count++) this.reply({ type: 'text', text })
    return this
  }

  /** One request. */
  run(command: string, output: string, isError = false): this {
    const id = `${this.sessionId}-call-${this.records.length}`
    const result = { type: 'tool_result', tool_use_id: id, content: output, is_error: isError }
    this.reply({ type: 'tool_use', id, name: 'Bash', input: { command } })
    return this.add('user', { message: { role: 'user', content: [result] } })
  }

  /** One request. */
  open(url: string, flags = ''): this {
    return this.run(`gh pr create --fill ${flags}`, url)
  }

  link(prUrl: string): this {
    const timestamp = new Date(this.atMs++).toISOString()
    this.records.push({ type: 'pr-link', sessionId: this.sessionId, prUrl, timestamp })
    return this
  }

  compact(): this {
    return this.add('system', { subtype: 'compact_boundary', compactMetadata: { trigger: 'auto' } })
  }

  write(home: string): string {
    const path = join(home, '.claude/projects/work', `${this.sessionId}.jsonl`)
    writeFile(path, toLines(this.records))
    return path
  }
}
