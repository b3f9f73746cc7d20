/** Rollbacks and critical operations, which a round must not interrupt. */
import { actionOf, type UserCommands } from '@tidemark/analysis/outcomes'
import { hasOption, parseCommandLine, type SimpleCommand } from '@tidemark/analysis/text/shell'
import type { ToolStatus } from '@tidemark/transcripts/events'
import type { Segment } from './work.ts'

/** Nothing records the end of an operation that stopped part-way, so it is taken to last this many calls. */
const UNFINISHED_CALLS = 20
/** A rollback that worked is usually followed by a look at what it left. */
const ROLLBACK_CALLS = 3

const MAY_BE_OPERATION =
  /\b(?:merge|rebase|cherry-pick|revert|reset|restore|checkout|rollback|undo|migrat|deploy|publish|apply|up\b|upgrade|install)/
const NOT_A_RUNNER = /^(?:git|gh|echo|printf|cat|ls|cd|grep|rg|find|mkdir|rm|cp|mv|sed|head|tail)$/

function nameOperation(command: SimpleCommand, userCommands: UserCommands): string | null {
  const { program, args } = command
  const [verb = ''] = args
  if (program === 'git') {
    if (/^(?:merge|rebase|cherry-pick)$/.test(verb)) return verb
    const isDiscarding =
      (verb === 'reset' && hasOption(args, '--hard')) ||
      (verb === 'restore' && !hasOption(args, '--staged')) ||
      (verb === 'checkout' && args.includes('--'))
    return verb === 'revert' || isDiscarding ? 'rollback' : null
  }
  const says = (word: RegExp): boolean =>
    !NOT_A_RUNNER.test(program) && [program, ...args].some((arg) => word.test(arg))
  if (says(/^(?:[\w-]+:)*(?:rollback|undo)$/)) return 'rollback'
  if (says(/^(?:[\w-]+:)*migrate(?::[\w-]+)*$|^alembic$/)) return 'migration'
  return actionOf(command, userCommands) === 'deploy' ? 'deploy' : null
}

export function followOperation(
  segment: Segment,
  line: string,
  status: ToolStatus | null,
  userCommands: UserCommands,
): void {
  if (userCommands.ship.length === 0 && !MAY_BE_OPERATION.test(line)) return
  const name = (parseCommandLine(line) ?? [])
    .map((command) => nameOperation(command, userCommands))
    .findLast(Boolean)
  if (!name) return
  const isUnfinished = status === 'error' || status === 'started'
  if (isUnfinished) segment.operation = { name, untilCall: segment.callCount + UNFINISHED_CALLS }
  else
    segment.operation = name === 'rollback' ? { name, untilCall: segment.callCount + ROLLBACK_CALLS } : null
}
