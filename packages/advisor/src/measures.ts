/** Where a session stands: its count against the threshold, and its context against its limits. */
import { lifetimeMs, thresholdFloor } from '@tidemark/analysis/cost'
import type { AdvisorSettings, Condition } from '@tidemark/config/advisor/settings'
import type { PersonalFigures } from './figures.ts'
import { ceilingOf, findWarning, type Warning } from './limit.ts'
import { errorRate } from './signs.ts'
import type { Totals, Work } from './work.ts'

/** A transcript that opens in mid-session does not show its baseline; few real ones are larger than this. */
const MAX_BASELINE_TOKENS = 60_000
const MIN_PACE_STEPS = 5

export type DecisionInputs = {
  nowMs: number
  settings: AdvisorSettings
  /** As `settleLimits` gives them. */
  limits: { windowTokens: number | null; thresholdTokens: number | null }
  figures: PersonalFigures
}

export type Measures = {
  count: number
  /** After the adjustments. Negative for never. */
  threshold: number
  /** The user's note on this project's threshold. */
  thresholdReason: string | null
  adjustments: { adjustment: number; reason: string }[]
  totals: Totals
  boundaryCount: number
  recentCalls: { count: number; failedCount: number }
  sessionMs: number | null
  roundCount: number
  contextTokens: number | null
  baselineTokens: number
  /** With less context than this, a round cannot pay back. */
  floorTokens: number
  /** Where a round is forced, or the window is full. */
  ceilingTokens: number | null
  isCeilingWindow: boolean
  /** What a round is expected to leave. */
  afterTokens: number
  /** Until the ceiling, at the latest requests' pace. */
  requestsLeft: number | null
  /** From here on the end of any turn will do. */
  warning: Warning | null
  /** When the prompt cache expires. */
  coldAtMs: number | null
}

function holds(
  { subject, operator, value }: Condition,
  subjects: Record<Condition['subject'], number>,
): boolean {
  const gap = subjects[subject] - value
  return { '>': gap > 0, '>=': gap >= 0, '<': gap < 0, '<=': gap <= 0, '==': gap === 0, '!=': gap !== 0 }[
    operator
  ]
}

function measurePace(steps: number[]): number | null {
  return steps.length < MIN_PACE_STEPS ? null : steps.reduce((sum, tokens) => sum + tokens) / steps.length
}

function countSteps(roomTokens: number, paceTokens: number | null): number | null {
  if (roomTokens <= 0) return 0
  return paceTokens ? Math.ceil(roomTokens / paceTokens) : null
}

export function measureSession(
  work: Work,
  isDebugging: boolean,
  { nowMs, settings, limits, figures }: DecisionInputs,
): Measures {
  const { segment, roundCount, lastRequestAtMs } = work
  const subjects = {
    active_debugging: Number(isDebugging),
    error_rate: errorRate(work),
    time_since_boundary: (nowMs - (work.lastBoundaryAtMs ?? work.startedAtMs ?? nowMs)) / 1000,
  }
  const isNever = settings.threshold < 0
  const adjustments = settings.dynamicRules
    .filter(({ condition }) => !isNever && holds(condition, subjects))
    .map(({ adjustment, reason }) => ({ adjustment, reason }))
  const adjusted = adjustments.reduce((sum, { adjustment }) => sum + adjustment, settings.threshold)

  const ceiling = ceilingOf(limits)
  const paceTokens = measurePace(work.recentGrowthTokens)
  const afterTokens = (roundCount > 0 ? segment.startTokens : null) ?? figures.usualAfterTokens
  const baselineTokens = Math.min(work.baselineTokens ?? 0, MAX_BASELINE_TOKENS)
  const isCached = lastRequestAtMs !== null && work.cache !== 'none' && segment.contextTokens !== null
  return {
    count: segment.countTenths / 10,
    threshold: isNever ? -1 : Math.max(1, adjusted),
    thresholdReason: settings.thresholdReason,
    adjustments,
    totals: segment.totals,
    boundaryCount: segment.boundaryCount,
    recentCalls: {
      count: segment.recentFailures.length,
      failedCount: segment.recentFailures.filter(Boolean).length,
    },
    sessionMs: work.startedAtMs === null ? null : Math.max(0, nowMs - work.startedAtMs),
    roundCount,
    contextTokens: segment.contextTokens,
    baselineTokens,
    floorTokens: thresholdFloor(baselineTokens, figures.habits),
    ceilingTokens: ceiling?.tokens ?? null,
    isCeilingWindow: ceiling?.isWindow ?? false,
    afterTokens: afterTokens ?? baselineTokens + figures.habits.retainedTokens,
    requestsLeft:
      ceiling && segment.contextTokens !== null
        ? countSteps(ceiling.tokens - segment.contextTokens, paceTokens)
        : null,
    warning: findWarning(ceiling, figures.kneeTokens, afterTokens),
    coldAtMs: isCached ? lastRequestAtMs + lifetimeMs(work.cache, work.model) : null,
  }
}
