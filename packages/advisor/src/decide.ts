/** The advisor's answer at one moment: a pure function of the work, the log and the time. */

import type { Advice, LogEntry } from './log.ts'
import { type DecisionInputs, type Measures, measureSession } from './measures.ts'
import { findPause, type Pause } from './pause.ts'
import { type Prices, priceOptions } from './prices.ts'
import { isSwitchedOff, type QuietReason, quietByHistory, quietByUser, quietByWork } from './quiet.ts'
import { debuggingSigns, editingSigns, errorRate } from './signs.ts'
import { openTasks } from './tasks.ts'
import { closingBoundaries, isBetweenTurns } from './turns.ts'
import type { Work } from './work.ts'

/** The share of the ceiling below which nothing is said inside a turn. */
export const OVERFLOW_SHARE = 0.92
const HANDOFF_AFTER_ROUNDS = 2
const LARGE_CONTEXT_TOKENS = 100_000
const LONG_ABSENCE_MS = 3_600_000

/** `now` is the user's command. `look` asks how things stand, and never advises. */
export type DecisionPoint = 'tool' | 'turn-end' | 'prompt' | 'resume' | 'now' | 'look'

export type Decision = {
  nowMs: number
  /** To be shown, and appended to the log. */
  advice: Advice | null
  /** Set where the work has earned a suggestion, even if the user or an earlier one keeps it unspoken. */
  pause: Pause | null
  isNearOverflow: boolean
  action: Advice['action']
  /** Everything that stands against a suggestion, weightiest first. */
  quiet: QuietReason[]
  measures: Measures
  /** The checks that hold, for "why now". */
  checks: string[]
  /** What holds against the moment without suppressing it. */
  cautions: string[]
  prices: Prices | null
}

function listChecks(work: Work, isDebugging: boolean): string[] {
  const checks: [boolean, string][] = [
    [work.turn.hasPassed, 'the latest tests or build passed'],
    [work.turn.hasChanged && !work.hasUncommittedChanges, 'the changes are committed'],
    [work.tasks.some(({ status }) => status === 'done') && openTasks(work).length === 0, 'no task is open'],
    [!isDebugging && !work.hasFailingTests && errorRate(work) === 0, 'no recent call has failed'],
  ]
  return checks.filter(([holds]) => holds).map(([, check]) => check)
}

function isCloseTo(ceilingTokens: number | null, contextTokens: number | null): boolean {
  return ceilingTokens !== null && (contextTokens ?? 0) >= OVERFLOW_SHARE * ceilingTokens
}

/** A short cache expires in every coffee break, so within a segment only a long absence brings the warning back. */
function isColdWarningDue({ coldAtMs, contextTokens }: Measures, said: Advice[], nowMs: number): boolean {
  if (coldAtMs === null || nowMs <= coldAtMs || (contextTokens ?? 0) < LARGE_CONTEXT_TOKENS) return false
  const warnedAtMs = said.findLast(({ kind }) => kind === 'cold-cache')?.atMs
  return warnedAtMs === undefined || (warnedAtMs < coldAtMs && nowMs - coldAtMs >= LONG_ABSENCE_MS)
}

function chooseAdviceKind(
  point: DecisionPoint,
  said: Advice[],
  {
    pause,
    quiet,
    measures,
    isNearOverflow,
    nowMs,
  }: Pick<Decision, 'pause' | 'quiet' | 'measures' | 'isNearOverflow' | 'nowMs'>,
): Advice['kind'] | null {
  if (point === 'now') return 'asked'
  if (point === 'look' || quiet.some(isSwitchedOff)) return null
  const isReturn =
    (point === 'prompt' || point === 'resume') && !quiet.some(({ reason }) => reason === 'deferred')
  if (isReturn && isColdWarningDue(measures, said, nowMs)) return 'cold-cache'
  if (pause && quiet.length === 0 && point !== 'resume') return 'pause'
  const isWarned = said.some(
    ({ kind, contextTokens }) =>
      kind === 'overflow' || (kind === 'pause' && isCloseTo(measures.ceilingTokens, contextTokens)),
  )
  return isNearOverflow && !isWarned ? 'overflow' : null
}

export function decide(
  work: Work,
  log: readonly LogEntry[],
  point: DecisionPoint,
  inputs: DecisionInputs,
): Decision {
  const { nowMs, settings, figures } = inputs
  const isAtTurnEnd = point === 'turn-end' || (point !== 'tool' && point !== 'prompt' && isBetweenTurns(work))
  const closing = isAtTurnEnd ? closingBoundaries(work, settings) : []
  const boundaries = [...work.turn.boundaries, ...closing]
  const debugging = debuggingSigns(work, isAtTurnEnd)
  const measures = measureSession(work, debugging.length > 0, inputs)

  const found: Pause | QuietReason = isAtTurnEnd
    ? findPause(work, boundaries, measures, settings)
    : { reason: 'in-turn' }
  const byWork = [...quietByWork(work, debugging, settings, nowMs), ...('reason' in found ? [found] : [])]
  const pause = 'reason' in found || byWork.length > 0 ? null : found
  const sinceMs = work.segment.startedAtMs ?? work.startedAtMs ?? 0
  const said = log.filter((entry) => entry.type === 'advice').filter(({ atMs }) => atMs >= sinceMs)
  const quiet = [
    ...quietByUser(work, log, settings, nowMs, closing.length > 0),
    ...byWork,
    ...quietByHistory(work, log, said, measures, settings, nowMs),
  ]

  const { count, contextTokens, ceilingTokens } = measures
  const isNearOverflow = isCloseTo(ceilingTokens, contextTokens)
  const kind = chooseAdviceKind(point, said, { pause, quiet, measures, isNearOverflow, nowMs })
  const action = kind === 'cold-cache' || work.roundCount >= HANDOFF_AFTER_ROUNDS ? 'handoff' : 'compact'
  const isHighPriority = isNearOverflow || (pause?.isHighPriority ?? false)
  const boundary = pause?.boundary ?? null
  return {
    nowMs,
    advice: kind && {
      type: 'advice',
      atMs: nowMs,
      kind,
      action,
      isHighPriority,
      boundary,
      count,
      contextTokens,
    },
    pause,
    isNearOverflow,
    action,
    quiet,
    measures,
    checks: listChecks(work, debugging.length > 0),
    cautions: editingSigns(work, nowMs),
    prices: kind !== null || point === 'look' ? priceOptions(work, measures, figures, nowMs) : null,
  }
}
