/** What the agent is in the middle of. Each sign is a phrase for the user. */
import { openTasks } from './tasks.ts'
import { hasDelivered } from './turns.ts'
import type { Work } from './work.ts'

const RECENT_ERROR_CALLS = 3
const RETRY_CALLS = 10
const INVESTIGATION_RUN = 5
const EDIT_RUN = 3
const RECENT_EDIT_MS = 300_000
/** One failure in the first two calls is no rate. */
const MIN_CALLS_FOR_RATE = 5

const holding = (signs: [boolean, string][]): string[] =>
  signs.filter(([holds]) => holds).map(([, sign]) => sign)

export function errorRate({ segment: { recentFailures } }: Work): number {
  return recentFailures.filter(Boolean).length / Math.max(recentFailures.length, MIN_CALLS_FOR_RATE)
}

export function debuggingSigns(work: Work, isAtTurnEnd: boolean): string[] {
  const { segment, turn } = work
  const isWithin = (atCall: number | null, calls: number): boolean =>
    atCall !== null && segment.callCount - atCall < calls
  const isTaskOpen =
    openTasks(work).some(({ status, isDebugging }) => status === 'active' && isDebugging) ||
    (turn.isAboutDebugging && !(isAtTurnEnd && hasDelivered(work)) && turn.boundaries.length === 0)
  return holding([
    [isWithin(segment.errorAtCall, RECENT_ERROR_CALLS), 'a call has just failed'],
    [isWithin(segment.retryAtCall, RETRY_CALLS), 'a fail, edit and retry cycle is open'],
    [
      segment.investigationRun >= INVESTIGATION_RUN,
      `the last ${segment.investigationRun} calls were reads and searches`,
    ],
    [isTaskOpen, 'the current task is about fixing or investigating'],
  ])
}

/** These signs keep the advisor quiet only under `strict`. Failing tests always do, and so are not among them. */
export function editingSigns(
  { segment, hasUncommittedChanges, lastEditAtMs }: Work,
  nowMs: number,
): string[] {
  return holding([
    [hasUncommittedChanges, 'there are uncommitted changes'],
    [segment.editRun >= EDIT_RUN, `the last ${segment.editRun} calls were edits`],
    [
      lastEditAtMs !== null && nowMs - lastEditAtMs < RECENT_EDIT_MS,
      'a file was edited in the last 5 minutes',
    ],
  ])
}

export function operationUnderWay({ segment: { operation, callCount } }: Work): string | null {
  return operation && callCount < operation.untilCall ? operation.name : null
}
