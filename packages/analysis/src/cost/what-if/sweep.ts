/** Many sessions, replayed at each of a range of thresholds. */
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

const emptyTotal = (): ReplayTotal => ({
  costUsd: 0,
  sentTokens: 0,
  roundCount: 0,
  thirdRoundSessionCount: 0,
})

function addReplay(total: ReplayTotal, replayed: Replayed): ReplayTotal {
  total.costUsd += replayed.costUsd
  total.sentTokens += replayed.sentTokens
  total.roundCount += replayed.roundCount
  total.thirdRoundSessionCount += Number(replayed.wholeRoundCount >= 3)
  return total
}

export function sumReplays(replays: Replayed[]): ReplayTotal {
  return replays.reduce(addReplay, emptyTotal())
}

const withHeavyRereading = (habits: RoundHabits): RoundHabits => ({
  ...habits,
  rereadTokens: HEAVY_REREAD_FACTOR * habits.rereadTokens,
})

/** Runs once with the usual re-reading, and once with heavy. */
export function bothWays<Value>(habits: RoundHabits, run: (habits: RoundHabits) => Value): Pair<Value> {
  return { usual: run(habits), heavy: run(withHeavyRereading(habits)) }
}

export function emptySweep(): Sweep {
  const emptyPair = (): Pair => ({ usual: emptyTotal(), heavy: emptyTotal() })
  return {
    current: emptyPair(),
    thresholds: THRESHOLDS_TOKENS.map((thresholdTokens) => ({ thresholdTokens, ...emptyPair() })),
  }
}

export function addToSweep({ current, thresholds }: Sweep, session: PricedGrowth, habits: RoundHabits): void {
  const replayBothWays = (tokens: number): Pair<Replayed> => {
    const rules = { thresholdAt: () => tokens }
    const usual = replay(session, habits, rules)
    // With no round there is nothing to read again.
    return {
      usual,
      heavy: usual.wholeRoundCount === 0 ? usual : replay(session, withHeavyRereading(habits), rules),
    }
  }
  const unlimited = replayBothWays(Infinity)
  const peakTokens = Math.max(unlimited.usual.peak.tokens, unlimited.heavy.peak.tokens)
  const addAt = (totals: Pair, tokens: number): void => {
    const { usual, heavy } = tokens > peakTokens ? unlimited : replayBothWays(tokens)
    addReplay(totals.usual, usual)
    addReplay(totals.heavy, heavy)
  }
  // A session that never compacted by itself stayed below its threshold, whatever that was.
  addAt(current, session.growth.thresholdTokens ?? Infinity)
  for (const totals of thresholds) addAt(totals, totals.thresholdTokens)
}
