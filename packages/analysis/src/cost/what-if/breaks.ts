/** Whether to compact by hand before a long break, beyond what the agent does by itself. */
import type { RoundHabits } from './habits.ts'
import { replay, type SessionToday } from './replay.ts'
import { type ReplayTotal, sumReplays, THIRD_ROUND_SHARE_LIMIT } from './sweep.ts'

export const ADVISED_BREAK_TOKENS = 100_000

/** The totals are of the sessions that the habit would have changed. */
export type BreakHabit = { sessionCount: number; today: ReplayTotal; withHabit: ReplayTotal }

/** The habit only ever runs a session's first round. Null if it changes nothing, or leads to too many third ones. */
export function weighCompactingBeforeBreaks(
  sessions: SessionToday[],
  habits: RoundHabits,
): BreakHabit | null {
  const changed = sessions
    .filter(({ growth }) => growth.legs.some(({ isAfterBreak }) => isAfterBreak))
    .map((session) => {
      const compactsBeforeBreak = (tokens: number, roundsSoFar: number): boolean =>
        (tokens >= ADVISED_BREAK_TOKENS && roundsSoFar === 0) ||
        (session.today.compactsBeforeBreak?.(tokens, roundsSoFar) ?? false)
      return {
        today: replay(session, habits, session.today),
        withHabit: replay(session, habits, { ...session.today, compactsBeforeBreak }),
      }
    })
    .filter(({ today, withHabit }) => today.costUsd !== withHabit.costUsd)
  const today = sumReplays(changed.map((each) => each.today))
  const withHabit = sumReplays(changed.map((each) => each.withHabit))
  const addedCount = withHabit.thirdRoundSessionCount - today.thirdRoundSessionCount
  if (changed.length === 0 || addedCount / changed.length >= THIRD_ROUND_SHARE_LIMIT) return null
  return { sessionCount: changed.length, today, withHabit }
}
