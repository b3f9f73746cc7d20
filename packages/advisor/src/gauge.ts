/** Where a session stands: its count against the threshold, and its context against its limits. */
import { type Ceiling, findCeiling, findWarning, type Warning } from '@tidemark/analysis/advice'
import { lifetimeMs } from '@tidemark/analysis/bill'
import { thresholdFloor } from '@tidemark/analysis/choice'
import type { AdvisorSettings, Condition } from '@tidemark/config/advisor/settings'
import type { PersonalFigures } from './figures.ts'
import { errorRate } from './signs.ts'
import type { Totals, Work } from './work.ts'

/** A transcript that opens in mid-session does not show its baseline; few real ones are larger than this. */
const MAX_BASELINE_TOKENS = 60_000

export type Surroundings = {
  nowMs: number
  settings: AdvisorSettings
  limits: { windowTokens: number | null; thresholdTokens: number | null }
  figures: PersonalFigures
}

export type Gauge = {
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
  ceilingSource: Ceiling['source'] | null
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

export function readGauge(
  work: Work,
  isDebugging: boolean,
  { nowMs, settings, limits, figures }: Surroundings,
): Gauge {
  const { segment, roundCount, peakContextTokens, lastRequestAtMs } = work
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

  const ownRounds = figures.models[work.model ?? '']?.autoRoundTokens ?? []
  const ceiling = findCeiling(
    { ...limits, peakContextTokens },
    ownRounds.length > 0 ? ownRounds : work.autoRoundTokens,
  )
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
    ceilingSource: ceiling?.source ?? null,
    warning: findWarning(ceiling, figures.kneeTokens, afterTokens).warning,
    coldAtMs: isCached ? lastRequestAtMs + lifetimeMs(work.cache, work.model) : null,
  }
}
