/** Many sessions, replayed at each of a range of thresholds. */
import { sumOf } from '../../lists.ts'
import type { RoundHabits } from './habits.ts'
import { type PricedGrowth, type Replayed, replay } from './replay.ts'

/** The thresholds include those of windows of 200k, 400k and 1M, less the 33k that is usually kept in reserve. */
export const THRESHOLDS_TOKENS = [80, 100, 120, 140, 167, 200, 267, 367, 567, 967].map(
  (thousands) => thousands * 1000,
)
/** Compacting more often may mean more re-reading than it has so far, so each replay is also run with more. */
export const HEAVY_REREAD_FACTOR = 3
/** The replay prices no forgetting, so advice has to keep third rounds rarer than this share of sessions. */
export const THIRD_ROUND_SHARE_LIMIT = 0.1

export type ReplayTotal = Pick<Replayed, 'costUsd' | 'sentTokens' | 'roundCount'> & {
  thirdRoundSessionCount: number
}
export type Pair<Value = ReplayTotal> = { usual: Value; heavy: Value }

export type Sweep = {
  /** Each session at the threshold that it really had. */
  current: Pair
  thresholds: (Pair & { thresholdTokens: number })[]
}

export function sumReplays(replays: Replayed[]): ReplayTotal {
  return {
    costUsd: sumOf(replays, ({ costUsd }) => costUsd),
    sentTokens: sumOf(replays, ({ sentTokens }) => sentTokens),
    roundCount: sumOf(replays, ({ roundCount }) => roundCount),
    thirdRoundSessionCount: replays.filter(({ wholeRoundCount }) => wholeRoundCount >= 3).length,
  }
}

/** Runs once with the usual re-reading, and once with heavy. */
export function bothWays<Value>(habits: RoundHabits, run: (habits: RoundHabits) => Value): Pair<Value> {
  return {
    usual: run(habits),
    heavy: run({ ...habits, rereadTokens: HEAVY_REREAD_FACTOR * habits.rereadTokens }),
  }
}

export function sweepThresholds(sessions: PricedGrowth[], usualHabits: RoundHabits): Sweep {
  const { usual, heavy } = bothWays(usualHabits, (habits) => {
    const unlimited = sessions.map((session) => replay(session, habits, { thresholdAt: () => Infinity }))
    return (thresholdOf: (session: PricedGrowth) => number): ReplayTotal =>
      sumReplays(
        sessions.map((session, index) => {
          const [tokens, whole] = [thresholdOf(session), unlimited[index]]
          return whole && tokens > whole.peak.tokens
            ? whole
            : replay(session, habits, { thresholdAt: () => tokens })
        }),
      )
  })
  const run = (thresholdOf: (session: PricedGrowth) => number): Pair => ({
    usual: usual(thresholdOf),
    heavy: heavy(thresholdOf),
  })
  return {
    // A session that never compacted by itself stayed below its threshold, whatever that was.
    current: run(({ growth }) => growth.thresholdTokens ?? Infinity),
    thresholds: THRESHOLDS_TOKENS.map((thresholdTokens) => ({
      thresholdTokens,
      ...run(() => thresholdTokens),
    })),
  }
}
