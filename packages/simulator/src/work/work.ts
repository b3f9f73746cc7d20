import type { LaneScript } from '../claude-code/lane-script.ts'
import type { CallOptions } from '../claude-code/tool-call.ts'
import type { Random } from '../random.ts'
import { SECOND_MS } from '../time.ts'
import { Notes } from './notes.ts'
import { NARRATIONS, NEAR_SECRETS, THOUGHTS } from './phrases.ts'
import { fill, type Task, type Topic } from './project.ts'
import type { Workspace } from './workspace.ts'

/** What decides the sizes and kinds of records, whatever the work is. */
export type Style = {
  autoCompactTokens: number
  /** Otherwise files are only named after a round. */
  restoresFiles: boolean
  hookCount: number
  /** The share of edits that go to very long files. Each records the whole file. */
  longFileShare: number
  /** The median length of a partial read. */
  readLines: number
  wholeReadShare: number
  /** The median length of an edit. */
  editLines: number
  /** Prompts, replies, commands and instructions are as long as real ones, which are not pleasant to read. */
  isWordy?: boolean
}

export type Setting = { random: Random; workspace: Workspace; style: Style; task: Task }

const MAX_RESTORED_LINES = 300

/**
 * An agent at work in one lane. Nothing that it does depends on whether or when the lane was compacted, so the
 * simulated sessions hold no effect of compaction on quality.
 */
export class Work {
  readonly lane: LaneScript
  readonly random: Random
  readonly workspace: Workspace
  readonly style: Style
  readonly notes = new Notes()
  task: Task
  requestCount = 0
  roundCount = 0
  private file: Topic
  private readonly filesByPath = new Map<string, Topic>()

  constructor(lane: LaneScript, { random, workspace, style, task }: Setting) {
    this.lane = lane
    this.random = random
    this.workspace = workspace
    this.style = style
    this.task = task
    this.file = workspace.pickFile(task.subject, random)
  }

  /** Turns to a file, mostly one of the task's own. */
  pickFile(longFileShare = 0): Topic {
    const { random, workspace } = this
    const { subject } = random.chance(0.55) ? this.task : random.pick(workspace.project.tasks)
    this.file = random.chance(longFileShare)
      ? workspace.longFile(subject)
      : workspace.pickFile(subject, random)
    this.filesByPath.set(this.file.path, this.file)
    return this.file
  }

  /** Fills in one of the templates, about the current file. */
  say(templates: readonly string[]): string {
    return fill(this.random.pick(templates), this.file, this.random)
  }

  /** Repeats a template only once all have been used. */
  sayMany(templates: readonly string[], count: number): string[] {
    const order = this.random.shuffled(templates)
    return Array.from({ length: count }, (_, index) => this.say([order[index % order.length] ?? '']))
  }

  /** More prose for a wordy style, of about this many sentences. Other styles draw no random number for it. */
  elaborate(medianCount: number): string {
    if (!this.style.isWordy) return ''
    const sentences = this.sayMany([...THOUGHTS, ...NEAR_SECRETS], this.random.skewed(medianCount, 1))
    return ` — ${sentences.join(' ')}`
  }

  /** Compacts first if the window is full, as the client does before each request. */
  beginRequest(): CallOptions {
    const { random } = this
    if (this.lane.contextTokens >= this.style.autoCompactTokens) this.compact('auto')
    this.requestCount += 1
    this.lane.wait(random.skewed(2 * SECOND_MS, 0.8))
    return {
      hookCount: this.style.hookCount,
      ...(random.chance(0.45) && { thinking: this.sayMany(THOUGHTS, random.skewed(4, 0.9)).join(' ') }),
      ...(random.chance(0.45) && { text: this.sayMany(NARRATIONS, random.integer(1, 2)).join(' ') }),
    }
  }

  compact(trigger: 'auto' | 'manual', focus?: string): void {
    const reattached = this.notes.latestPaths(4).map((path) => {
      const file = this.style.restoresFiles ? this.filesByPath.get(path) : undefined
      const lines = file && this.workspace.linesOf(file)
      return lines && lines.length <= MAX_RESTORED_LINES ? { path, content: lines.join('\n') } : { path }
    })
    this.lane.compact({
      trigger,
      focus,
      reattached,
      summary: this.notes.summarise(this.workspace.project, this.task, this.random),
      preservesLastReply: true,
      durationMs: this.random.integer(45, 110) * SECOND_MS,
    })
    this.roundCount += 1
  }
}
