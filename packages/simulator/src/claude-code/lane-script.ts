import { SECOND_MS } from '../time.ts'
import { type CompactOptions, writeMicrocompaction, writeRound } from './compaction.ts'
import type { Lane } from './lane.ts'
import { type RequestOptions, writeApiError, writeRequest } from './request.ts'
import { type StandingConfig, writeStanding } from './standing.ts'
import { type SubagentOptions, writeSubagent } from './subagent.ts'
import { type CallOptions, writeToolCall } from './tool-call.ts'
import { editExchange, readExchange, shellExchange } from './tools.ts'
import type { EditOptions, ReadOptions, ShellOptions, ToolExchange } from './tools.ts'

type Todo = { content: string; status: 'pending' | 'in_progress' | 'completed' }

/** The steps that any lane can take. A reply or a tool step is one request. Relative paths are in the project. */
export class LaneScript {
  protected readonly lane: Lane
  protected standingConfig: StandingConfig = {}
  private currentTodos: Todo[] = []

  constructor(lane: Lane) {
    this.lane = lane
  }

  /** What the next request would send. */
  get contextTokens(): number {
    return this.lane.window.tokens
  }

  get nowMs(): number {
    return this.lane.session.nowMs
  }

  /** Adds standing config now, and again after every round. */
  standing(config: StandingConfig): this {
    this.standingConfig = config
    writeStanding(this.lane, config)
    return this
  }

  prompt(text: string): this {
    this.wait(this.lane.lastUuid === null ? 0 : SECOND_MS)
    this.lane.appendUser(text)
    return this
  }

  reply(reply: string | RequestOptions = {}): this {
    const options = typeof reply === 'string' ? { text: reply } : reply
    writeRequest(this.lane, { ...options, text: options.text ?? 'Done.' })
    return this
  }

  apiError(text: string): this {
    writeApiError(this.lane, text)
    return this
  }

  read(path: string, options: ReadOptions & CallOptions = {}): this {
    return this.tool(readExchange(this.lane.session, path, options), options)
  }

  edit(path: string, options: EditOptions & CallOptions = {}): this {
    return this.tool(editExchange(this.lane.session, path, options), options)
  }

  create(path: string, content: string, options: CallOptions = {}): this {
    const filePath = this.lane.session.resolve(path)
    const result = `File created successfully at: ${filePath}`
    const toolUseResult = { type: 'create', filePath, content, structuredPatch: [], originalFile: null }
    return this.tool(
      { name: 'Write', input: { file_path: filePath, content }, result, toolUseResult },
      options,
    )
  }

  shell(command: string, options: ShellOptions & CallOptions = {}): this {
    return this.tool(shellExchange(this.lane.session, command, options), options)
  }

  search(pattern: string, matches: string[] = [], options: CallOptions = {}): this {
    const content = matches.join('\n')
    const input = { pattern, output_mode: 'content', '-n': true }
    const toolUseResult = { mode: 'content', numFiles: 0, filenames: [], content, numLines: matches.length }
    return this.tool({ name: 'Grep', input, result: content || 'No matches found', toolUseResult }, options)
  }

  todos(todos: Todo[], options: CallOptions = {}): this {
    const toolUseResult = { oldTodos: this.currentTodos, newTodos: todos }
    const result = 'The todo list has been updated.'
    this.currentTodos = todos
    return this.tool({ name: 'TodoWrite', input: { todos }, result, toolUseResult }, options)
  }

  /** Calls any other tool. */
  tool(exchange: ToolExchange, options: CallOptions = {}): this {
    writeToolCall(this.lane, exchange, options)
    return this
  }

  subagent(script: (subagent: LaneScript) => unknown, options: SubagentOptions = {}): this {
    writeSubagent(this.lane, options, (lane) => script(new LaneScript(lane)))
    return this
  }

  compact(options: CompactOptions = {}): this {
    writeRound(this.lane, options)
    writeStanding(this.lane, this.standingConfig)
    return this
  }

  /** Clears old tool results, down to the baseline at most. */
  microcompact({ savedTokens = 20_000 }: { savedTokens?: number } = {}): this {
    writeMicrocompaction(this.lane, savedTokens)
    return this
  }

  switchModel(model: string): this {
    this.lane.model = model
    return this
  }

  wait(durationMs: number): this {
    this.lane.session.nowMs += durationMs
    return this
  }

  /** Appends a record exactly as given. The truth takes no account of it. */
  raw(record: object): this {
    this.lane.appendBare(record)
    return this
  }
}
