import type { ItemDetail, ToolStatus } from '@tidemark/transcripts/events'
import { readSignals } from '../text/excerpts/index.ts'
import { parseCommandLine, type SimpleCommand } from '../text/shell/index.ts'
import { actionOf, type UserCommands } from './actions.ts'
import { type Check, findChecks } from './checks.ts'
import { type Commit, findCommits } from './commits.ts'
import { checkoutOf, isProjectFile, isScratch, type WorkFolders } from './places.ts'
import { hasRun, readRun, shows } from './run.ts'
import { findShipments, type Shipment } from './shipments.ts'
import { writtenPaths } from './writes.ts'

/** A shell call's command, with the excerpt, status and detail of its result. */
export type ShellCall = {
  command: string
  excerpt: string
  /** Null where no exit status is recorded, as for the user's own commands. */
  status: ToolStatus | null
  detail: ItemDetail | null
}

/** What one shell call proved. Each list is in the order of the line. */
export type CommandVerdict = {
  /** The first command that does more than prepare the next. */
  mainCommand: Pick<SimpleCommand, 'program' | 'args' | 'decidesStatus'> | null
  changedPaths: string[]
  checks: Check[]
  commits: Commit[]
  shipments: Shipment[]
  /** Worktrees and clones that the call made, to add to the work folders of later calls. */
  checkouts: string[]
}

const PREPARATION = /^(?:cd|pushd|export|unset|set|source|\.|echo|printf|sleep|mkdir|true|)$/

/** Give the session's folder in `workFolders`, or work in a project under a temporary folder looks like a trial. */
export function judgeCommand(
  { command: line, excerpt, status, detail }: ShellCall,
  userCommands: UserCommands,
  workFolders: WorkFolders = ['.'],
): CommandVerdict {
  const hasFinished = status === 'ok' || status === 'error' || status === null
  const commands = (hasFinished ? parseCommandLine(line) : null) ?? []
  const steps = commands.map((command) => ({ command, action: actionOf(command, userCommands) }))
  const run = readRun(steps, status, detail?.exitCode, readSignals(excerpt))

  const checkouts = commands.flatMap((command) => checkoutOf(command) ?? [])
  const folders = [...workFolders, ...checkouts]
  const workSteps = steps.filter(({ command }) => !isScratch(command.folder, folders))
  const changedPaths = commands.flatMap((command) => {
    const paths = writtenPaths(command).filter((path) => isProjectFile(path, folders))
    if (paths.length === 0 || run.succeeded.has(command)) return paths
    return hasRun(command, run) && !run.failed.has(command) && !shows(run, 'error') ? paths : []
  })

  const main = commands.find(({ program, isCaptured }) => !isCaptured && !PREPARATION.test(program))

  return {
    // Only these fields, so that a session's verdicts do not hold every parsed line in memory.
    mainCommand: main ? { program: main.program, args: main.args, decidesStatus: main.decidesStatus } : null,
    changedPaths,
    checks: findChecks(workSteps, run),
    commits: findCommits(workSteps, run, detail),
    shipments: findShipments(workSteps, run, detail),
    checkouts,
  }
}
