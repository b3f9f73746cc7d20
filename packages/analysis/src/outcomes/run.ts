import type { ToolStatus } from '@tidemark/transcripts/events'
import type { Signal, Signals } from '../text/excerpts/index.ts'
import type { SimpleCommand } from '../text/shell/index.ts'
import type { Action } from './actions.ts'

export type ShellStep = { command: SimpleCommand; action: Action | null }

/** One finished shell call: its commands, and what its status and output say of them. */
export type ShellRun = {
  steps: ShellStep[]
  status: ToolStatus | null
  signals: Signals
  /** Commands known to have exited with 0. */
  succeeded: Set<SimpleCommand>
  /** Commands known to have exited with another status. */
  failed: Set<SimpleCommand>
}

/**
 * These programs hardly ever fail unnoticed, so they neither take the blame for a failure nor put later commands in
 * doubt.
 */
const RELIABLE = new Set(
  'cd pushd pwd echo printf export set source . sleep true mkdir head tail tee'.split(' '),
)

/** SIGINT and SIGKILL: the line was stopped from outside. */
const INTERRUPTED_EXIT_CODES = [130, 137]

const STATUS_VARIABLE = /\$\?|\$\{(?:PIPESTATUS\[0\]|pipestatus\[1\])\}/

/** Output that shows that an action was reached, whether it worked or not. */
const TRACES: { signals: Signal[]; canPrint: (step: ShellStep) => boolean }[] = [
  {
    signals: ['testsPassed', 'somePassed', 'testsFailed', 'testsRan'],
    canPrint: ({ action }) => action === 'test' || action === 'task',
  },
  { signals: ['committed'], canPrint: ({ action }) => action === 'commit' || action === 'replay' },
  { signals: ['pushed', 'pushRejected'], canPrint: ({ action }) => action === 'push' },
  {
    signals: ['remoteUnreachable'],
    canPrint: ({ command }) =>
      command.program === 'git' && /^(?:push|pull|fetch|clone|ls-remote)$/.test(command.args[0] ?? ''),
  },
  {
    signals: ['pullRequestUrl', 'pullRequestRefused'],
    canPrint: ({ command }) => /^(?:gh|glab)$/.test(command.program),
  },
]

export function shows({ signals }: ShellRun, ...wanted: Signal[]): boolean {
  return wanted.some((signal) => signals.has(signal))
}

export function stepsOf({ steps }: ShellRun, ...actions: Action[]): ShellStep[] {
  return steps.filter(({ action }) => action !== null && actions.includes(action))
}

/** The commands that a command's output passes through. */
export function pipeOf(command: SimpleCommand): SimpleCommand[] {
  const stages: SimpleCommand[] = []
  for (let stage = command.pipedTo; stage; stage = stage.pipedTo) stages.push(stage)
  return stages
}

export function hasRun(command: SimpleCommand, run: ShellRun): boolean {
  if (run.succeeded.has(command) || (run.status === 'ok' && command.runsOnSuccess)) return true
  const hasHeld = (guard: SimpleCommand): boolean =>
    run.succeeded.has(guard) || (RELIABLE.has(guard.program) && !run.failed.has(guard))
  return !command.isConditional && command.guards.every(hasHeld)
}

function credit(commands: SimpleCommand[], run: ShellRun): void {
  for (const command of commands) run.succeeded.add(command)
}

/** One of the suspects failed. Marks it as failed if only one of them can have. */
function blame(suspects: SimpleCommand[], run: ShellRun): void {
  const open = suspects.filter((command) => !run.succeeded.has(command))
  if (open.some((command) => run.failed.has(command))) return
  const [only, ...others] = open.filter(({ program }) => !RELIABLE.has(program))
  if (only && others.length === 0) run.failed.add(only)
}

/** The commands whose status an `echo` prints. */
function reportedBy(echo: SimpleCommand, text: string, run: ShellRun): SimpleCommand[] {
  if (text.includes('$?')) return echo.follows
  const writerOf = (reader: SimpleCommand): SimpleCommand | undefined =>
    run.steps.find(({ command }) => command.pipedTo === reader)?.command
  let stage = echo.follows.at(-1)
  for (let writer = stage; writer; writer = writerOf(writer)) stage = writer
  return stage ? [stage] : []
}

/** Reads `make && echo OK` and `make; echo "exit $?"`. Echoes of the same text print in the order of the line. */
function readEchoes(run: ShellRun): void {
  const printed = (run.signals.get('echoed') ?? []).map(({ text }) => text)
  if (printed.length === 0) return
  const echoes = run.steps.map(({ command }) => command).filter(({ program }) => program === 'echo')
  const texts = echoes.map(({ args }) => args.join(' ').trim())
  for (const text of new Set(texts)) {
    const [before = '', after] = text.split(STATUS_VARIABLE)
    const lines = printed.filter((line) =>
      after === undefined ? line === text : line.startsWith(before) && line.endsWith(after),
    )
    const alike = echoes.filter((_, index) => texts[index] === text)
    if (lines.length !== alike.length) continue
    for (const [index, echo] of alike.entries()) {
      credit(echo.guards, run)
      if (after === undefined) continue
      const settle = lines[index] === `${before}0${after}` ? credit : blame
      settle(reportedBy(echo, text, run), run)
    }
  }
}

export function readRun(
  steps: ShellStep[],
  status: ToolStatus | null,
  exitCode: number | undefined,
  signals: Signals,
): ShellRun {
  const run: ShellRun = { steps, status, signals, succeeded: new Set(), failed: new Set() }
  const commands = steps.map(({ command }) => command)
  const deciders = commands.filter(({ decidesStatus }) => decidesStatus)
  if (status === 'ok') credit(deciders, run)

  // Of several steps that could have left a trace, only the first is sure to have been reached.
  for (const { signals: traces, canPrint } of TRACES)
    if (shows(run, ...traces)) credit(steps.find(canPrint)?.command.guards ?? [], run)

  const cd = commands.find((command) => command.program === 'cd' && !run.succeeded.has(command))
  if (cd && shows(run, 'cdFailed')) run.failed.add(cd)
  readEchoes(run)
  if (status === 'error' && !INTERRUPTED_EXIT_CODES.includes(exitCode ?? 1)) blame(deciders, run)
  return run
}
