/** Whether one setting should compact sooner. Cheaper is not enough, since every round loses something. */

import type { Leg } from './growth.ts'
import type { RoundHabits } from './habits.ts'
import { replay, type SessionToday } from './replay.ts'
import {
  bothWays,
  type Pair,
  type ReplayTotal,
  sumReplays,
  THIRD_ROUND_SHARE_LIMIT,
  THRESHOLDS_TOKENS,
} from './sweep.ts'

export const LONG_SESSION_TOKENS = 200_000
const MIN_SAVED_SHARE = 0.1

/** `isGoverned` picks the models for which the setting would decide. */
export type GovernedSession = SessionToday & {
  recordedPeakTokens: number
  isGoverned: (model: Leg['model']) => boolean
}

export type LowerThreshold =
  | { verdict: 'no-long-session' | 'saves-too-little' | 'too-many-rounds' }
  | {
      verdict: 'lower'
      thresholdTokens: number
      /** These totals cover all the given sessions, since the setting reaches the shorter ones too. */
      today: ReplayTotal
      lowered: ReplayTotal
      longSessionCount: number
      /** How many of the long sessions would have a third round. */
      thirdRoundSessionCount: number
    }

function ranLong(session: GovernedSession, habits: RoundHabits): boolean {
  if (session.recordedPeakTokens <= LONG_SESSION_TOKENS) return false
  const { peak } = replay(session, habits, { thresholdAt: () => session.growth.thresholdTokens ?? Infinity })
  return session.isGoverned(peak.model)
}

export function replayCapped(
  sessions: Omit<GovernedSession, 'recordedPeakTokens'>[],
  habits: RoundHabits,
  capTokens: number,
): ReplayTotal {
  return sumReplays(
    sessions.map((session) => {
      const { today, isGoverned } = session
      const thresholdAt = (leg: Leg): number =>
        Math.min(today.thresholdAt(leg), isGoverned(leg.model) ? capTokens : Infinity)
      return replay(session, habits, { ...today, thresholdAt })
    }),
  )
}

function savesEnough(from: Pair, to: Pair): boolean {
  return (['usual', 'heavy'] as const).every(
    (way) => 1 - to[way].costUsd / from[way].costUsd >= MIN_SAVED_SHARE,
  )
}

export function findLowerThreshold(
  sessions: GovernedSession[],
  habits: RoundHabits,
  leastTokens: number,
): LowerThreshold {
  const long = sessions.filter((session) => ranLong(session, habits))
  if (long.length === 0) return { verdict: 'no-long-session' }
  const cappedAt = (tokens: number): Pair => bothWays(habits, (each) => replayCapped(long, each, tokens))
  const today = cappedAt(Infinity)
  const cheaper = THRESHOLDS_TOKENS.filter((tokens) => tokens >= leastTokens)
    .map((thresholdTokens) => ({ thresholdTokens, ...cappedAt(thresholdTokens) }))
    .filter((candidate) => savesEnough(today, candidate))
  if (cheaper.length === 0) return { verdict: 'saves-too-little' }
  const safe = cheaper.filter(
    ({ usual }) => usual.thirdRoundSessionCount / long.length < THIRD_ROUND_SHARE_LIMIT,
  )
  // The highest from which no further step would be advised, so that taking the advice ends it.
  const chosen = safe.findLast((candidate) => !safe.some((other) => savesEnough(candidate, other)))
  if (!chosen) return { verdict: 'too-many-rounds' }
  return {
    verdict: 'lower',
    thresholdTokens: chosen.thresholdTokens,
    today: replayCapped(sessions, habits, Infinity),
    lowered: replayCapped(sessions, habits, chosen.thresholdTokens),
    longSessionCount: long.length,
    thirdRoundSessionCount: chosen.usual.thirdRoundSessionCount,
  }
}
