/** The reasons to say nothing. */
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import type { Advice, LogEntry } from './log.ts'
import type { Measures } from './measures.ts'
import { editingSigns, operationUnderWay } from './signs.ts'
import type { Work } from './work.ts'

export const MAX_SUGGESTIONS = 3
const IGNORED_LIMIT = 2
const IGNORED_GROWTH = 1.5

export type QuietReason =
  | {
      reason:
        | 'disabled'
        | 'never'
        | 'dismissed'
        | 'in-turn'
        | 'no-boundary'
        | 'tasks-pending'
        | 'said-enough'
        | 'said-already'
    }
  /** `untilMs` is null for "until the next boundary". */
  | { reason: 'deferred'; untilMs: number | null }
  | { reason: 'interval'; untilMs: number }
  | { reason: 'debugging' | 'implementing'; signs: string[] }
  | { reason: 'operation'; name: string }
  | { reason: 'small-context' | 'ignored'; untilTokens: number }
  | { reason: 'low-count'; neededCount: number }

/** These reasons silence the overflow warning too. */
export function isSwitchedOff({ reason }: QuietReason): boolean {
  return reason === 'disabled' || reason === 'never' || reason === 'dismissed'
}

export function quietByUser(
  work: Work,
  log: readonly LogEntry[],
  settings: AdvisorSettings,
  nowMs: number,
  isAtBoundary: boolean,
): QuietReason[] {
  const quiet: QuietReason[] = []
  if (!settings.enabled) quiet.push({ reason: 'disabled' })
  if (settings.threshold < 0) quiet.push({ reason: 'never' })
  if (log.findLast(({ type }) => type === 'dismiss' || type === 'resume')?.type === 'dismiss')
    quiet.push({ reason: 'dismissed' })
  const deferral = log.findLast(({ type }) => type === 'defer' || type === 'resume')
  if (deferral?.type === 'defer') {
    const boundaryAtMs = (isAtBoundary ? work.lastAtMs : work.lastBoundaryAtMs) ?? 0
    const isOver = deferral.untilMs === null ? boundaryAtMs > deferral.atMs : nowMs >= deferral.untilMs
    if (!isOver) quiet.push({ reason: 'deferred', untilMs: deferral.untilMs })
  }
  return quiet
}

export function quietByWork(
  work: Work,
  debugging: string[],
  { suppressDuring, strict }: AdvisorSettings,
  nowMs: number,
): QuietReason[] {
  const quiet: QuietReason[] = []
  if (suppressDuring.includes('debugging') && debugging.length > 0)
    quiet.push({ reason: 'debugging', signs: debugging })
  const signs = [
    ...(work.hasFailingTests ? ['tests are failing'] : []),
    ...(strict ? editingSigns(work, nowMs) : []),
  ]
  if (suppressDuring.includes('active_implementation') && signs.length > 0)
    quiet.push({ reason: 'implementing', signs })
  const name = operationUnderWay(work)
  if (suppressDuring.includes('rollback') && name !== null) quiet.push({ reason: 'operation', name })
  return quiet
}

/** `said` is the advice of this segment, so none of it was taken. */
export function quietByHistory(
  work: Work,
  log: readonly LogEntry[],
  said: Advice[],
  measures: Measures,
  settings: AdvisorSettings,
  nowMs: number,
): QuietReason[] {
  const quiet: QuietReason[] = []
  // A warning mostly falls inside a turn, so it must not silence the first pause at which the user can act on it.
  const isSuggestion = (entry: LogEntry): boolean =>
    entry.type === 'advice' && (entry.kind === 'pause' || entry.kind === 'asked')
  const untilMs = (log.findLast(isSuggestion)?.atMs ?? -Infinity) + settings.minIntervalSeconds * 1000
  if (nowMs < untilMs) quiet.push({ reason: 'interval', untilMs })
  else if (said.findLast(isSuggestion)?.count === measures.count) quiet.push({ reason: 'said-already' })

  const suggestions = said.filter(({ kind }) => kind === 'pause')
  if (suggestions.length >= MAX_SUGGESTIONS) quiet.push({ reason: 'said-enough' })
  else if (suggestions.length >= IGNORED_LIMIT) {
    // The last suggestion is kept for the second half of the way to a forced round, where it is needed most.
    const halfWayTokens =
      measures.ceilingTokens === null ? 0 : ((work.segment.startTokens ?? 0) + measures.ceilingTokens) / 2
    const untilTokens = Math.ceil(
      Math.max(IGNORED_GROWTH * (suggestions.at(-1)?.contextTokens ?? 0), halfWayTokens),
    )
    if ((measures.contextTokens ?? 0) < untilTokens) quiet.push({ reason: 'ignored', untilTokens })
  }
  return quiet
}
