/** Whether this moment is a pause, and whether enough work lies behind it. */
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import { neededShare } from './boundaries.ts'
import type { Measures } from './measures.ts'
import type { QuietReason } from './quiet.ts'
import { openTasks } from './tasks.ts'
import type { Boundary, Work } from './work.ts'

const HIGH_CONTEXT_SHARE = 0.9

/** `boundary` is null where the context alone earns it. */
export type Pause = { boundary: Boundary | null; neededCount: number; isHighPriority: boolean }

export function findPause(
  work: Work,
  boundaries: Boundary[],
  measures: Measures,
  settings: AdvisorSettings,
): Pause | QuietReason {
  const { count, threshold, contextTokens, warning, floorTokens } = measures
  const isHighPriority = warning !== null && (contextTokens ?? 0) >= warning.atTokens
  const needs = (share: number): number => Math.round(share * threshold * 10) / 10
  const hasOpenTasks = openTasks(work).length > 0
  const isHeldBack = ({ kind }: Boundary): boolean => hasOpenTasks && (kind === 'commit' || kind === 'build')

  const candidates = boundaries.flatMap((boundary): Pause | [] => {
    const share = isHeldBack(boundary) ? null : neededShare(boundary, settings)
    return share === null ? [] : { boundary, neededCount: needs(share), isHighPriority }
  })
  if (isHighPriority)
    candidates.push({ boundary: null, neededCount: needs(HIGH_CONTEXT_SHARE), isHighPriority })

  if (candidates.length === 0)
    return { reason: boundaries.some(isHeldBack) ? 'tasks-pending' : 'no-boundary' }
  const earned = candidates.filter(({ neededCount }) => count >= neededCount)
  // A commit says more to the reader than the finished task that it implies.
  const pause =
    earned.find(({ boundary }) => boundary && boundary.kind !== 'task' && boundary.kind !== 'build') ??
    earned[0]
  if (!pause)
    return { reason: 'low-count', neededCount: Math.min(...candidates.map(({ neededCount }) => neededCount)) }
  return (contextTokens ?? 0) < floorTokens ? { reason: 'small-context', untilTokens: floorTokens } : pause
}
