import type { ClaudeTranscript } from '../claude-code/transcript.ts'
import type { Turn } from '../claude-code/turn-end.ts'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../time.ts'
import { createFile, editFile, readFile, searchFiles } from './file-actions.ts'
import { COMMIT_SUBJECTS, DECISIONS, FINDINGS, FOLLOW_UPS, INSTRUCTIONS, REPORTS } from './phrases.ts'
import type { Task } from './project.ts'
import { checkTypes, commit, inspect, openPullRequest, push, testUntilGreen } from './shell-actions.ts'
import { delegateSurvey, explore, lookUpIssue, takeScreenshot, updateTodos } from './side-actions.ts'
import { type Setting, Work } from './work.ts'

const GOALS = ['answer', 'change', 'verify', 'commit', 'ship'] as const

export type Habits = {
  /** How far the user wants the work taken. */
  goal: (typeof GOALS)[number]
  branch: string
  usesTodos: boolean
  takesScreenshots?: boolean
  /** About how many steps in a hundred go to a subagent. */
  delegationWeight: number
  /** The chance of `/compact` at each prompt, once the context is large. */
  manualCompactChance: number
  /** The model that the user may switch to, once. */
  otherModel: string | null
}

const LARGE_CONTEXT_TOKENS = 90_000
const WORKING_DAY_MS = 9 * HOUR_MS
const NIGHT_MS = 15 * HOUR_MS

/** The main lane of a session: the user's turns, and the agent's work between them. */
export class Conversation {
  readonly work: Work
  private readonly transcript: ClaudeTranscript
  private readonly habits: Habits
  private readonly unsaidInstructions: string[]
  private turn = { prompt: '', startMs: 0 }
  private dayStartMs: number
  private pullRequest: Turn['pullRequest'] = null
  private otherModel: string | null
  private hasChanges = false
  private hasStatedDecision = false

  constructor(transcript: ClaudeTranscript, setting: Setting, habits: Habits) {
    this.transcript = transcript
    this.habits = habits
    this.work = new Work(transcript, setting)
    this.unsaidInstructions = setting.random.shuffled(INSTRUCTIONS)
    this.dayStartMs = transcript.nowMs
    this.otherModel = habits.otherModel
  }

  ask(request: string): void {
    const { work } = this
    const template = this.reaches('change') && work.random.chance(0.25) && this.unsaidInstructions.pop()
    const instruction = template && work.say([template])
    const prompt = instruction ? `${request} ${instruction}` : request
    if (instruction) work.notes.instructions.push(instruction)
    work.notes.prompts.push(request)
    this.transcript.prompt(prompt + work.elaborate(3))
    this.turn = { prompt, startMs: this.transcript.nowMs }
  }

  /** Steps are drawn with fixed weights, so that a round is as likely to fall before any of them. */
  takeStep(): void {
    const { work } = this
    const changes = Number(this.reaches('change'))
    const verifies = Number(this.reaches('verify'))
    const step = work.random.weighted<(work: Work) => unknown>([
      [25, readFile],
      [9, searchFiles],
      [19, inspect],
      [19 * changes, () => this.change(editFile)],
      [1.5 * changes, () => this.change(createFile)],
      [7 * verifies, testUntilGreen],
      [3 * verifies, checkTypes],
      [this.reaches('commit') && this.hasChanges ? 2 : 0, () => this.commit(work.say(COMMIT_SUBJECTS))],
      [this.habits.usesTodos ? 3 * changes : 0, updateTodos],
      [this.habits.delegationWeight, delegateSurvey],
      [0.4, lookUpIssue],
      [this.habits.takesScreenshots ? 0.5 : 0, takeScreenshot],
      [8, () => this.takeTurn()],
    ])
    step(work)
  }

  /** The agent gets its bearings before it changes anything. */
  orient(): void {
    searchFiles(this.work)
    explore(this.work)
  }

  finish(): void {
    const { work } = this
    if (this.reaches('verify')) testUntilGreen(work)
    const isCommitted = this.reaches('commit') && this.hasChanges && this.commit(work.task.title)
    if (isCommitted && this.reaches('ship')) {
      push(work, this.habits.branch)
      if (work.random.chance(0.7)) this.pullRequest = openPullRequest(work)
    }
    this.report(this.reaches('change') ? 'Done. ' : '')
  }

  private reaches(goal: Habits['goal']): boolean {
    return GOALS.indexOf(this.habits.goal) >= GOALS.indexOf(goal)
  }

  private change(action: (work: Work) => void): void {
    action(this.work)
    this.hasChanges = true
  }

  private commit(subject: string): boolean {
    this.hasChanges = !commit(this.work, this.habits.branch, subject)
    return !this.hasChanges
  }

  private report(opening: string): void {
    const { work, transcript } = this
    const request = work.beginRequest()
    const sentences = work.sayMany(this.reaches('change') ? REPORTS : FINDINGS, work.random.integer(2, 4))
    if (this.reaches('change') && work.random.chance(0.5)) {
      const decision = this.hasStatedDecision ? work.say(DECISIONS) : work.task.decision
      this.hasStatedDecision = true
      work.notes.decisions.push(decision)
      sentences.push(`I decided to ${decision}.`)
    }
    transcript.reply({ ...request, text: opening + sentences.join(' ') + work.elaborate(5) })
    transcript.endTurn({
      prompt: this.turn.prompt,
      durationMs: transcript.nowMs - this.turn.startMs,
      editedPaths: work.workspace.editedPaths,
      pullRequest: this.pullRequest,
    })
  }

  private takeTurn(): void {
    const { work, transcript } = this
    const { random } = work
    this.report('')
    this.waitForUser()
    if (transcript.contextTokens > LARGE_CONTEXT_TOKENS && random.chance(this.habits.manualCompactChance)) {
      work.compact(
        'manual',
        random.chance(0.6) ? `keep the ${work.task.subject} decisions and open todos` : undefined,
      )
    }
    if (this.otherModel !== null && random.chance(0.2)) {
      transcript.switchModel(this.otherModel)
      this.otherModel = null
    }
    const task = random.pick(work.workspace.project.tasks)
    if (this.reaches('change') && task !== work.task && random.chance(0.12)) this.turnTo(task)
    else this.ask(work.say(FOLLOW_UPS))
  }

  private turnTo(task: Task): void {
    this.work.task = task
    this.work.notes.pending = []
    this.hasStatedDecision = false
    this.ask(`Something else now. ${task.problem} ${task.title}.`)
  }

  private waitForUser(): void {
    const { transcript } = this
    const { random } = this.work
    const isBreak = random.chance(0.05)
    transcript.wait(isBreak ? random.skewed(45 * MINUTE_MS, 0.6) : random.skewed(70 * SECOND_MS, 1))
    if (transcript.nowMs - this.dayStartMs < WORKING_DAY_MS) return
    this.dayStartMs = transcript.wait(NIGHT_MS).nowMs
  }
}
