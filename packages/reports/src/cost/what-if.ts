/** The filtered sessions under other thresholds, to explore. The advice comes from `recommendThreshold` alone. */
import {
  addToSweep,
  emptySweep,
  estimatedUsd,
  HEAVY_REREAD_FACTOR,
  type ReplayTotal,
  type Sweep,
} from '@tidemark/analysis/cost'
import type { WhatIf } from '@tidemark/contract/pages/what-if'
import type { Filter } from '@tidemark/contract/v1/filter'
import { type Scope, scanSessions } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { shareOf } from '../money.ts'
import { toScope } from '../scope.ts'
import { loadHabits } from './habits.ts'
import { recommendThreshold } from './recommendation.ts'
import { findFloor, priceGrowth, RECENT_MS, traceSessions } from './replays.ts'

export function sweepSessions(
  context: Context,
  scope: Scope,
): Sweep & Pick<WhatIf, 'habits' | 'sessionCount' | 'unpricedSessionCount' | 'floorTokens'> {
  const habits = loadHabits(context, scope.agent, { machineIds: scope.machineIds })
  const sweep = { ...emptySweep(), habits, sessionCount: 0, unpricedSessionCount: 0 }
  const starts: { endedAtMs: number; baselineTokens: number }[] = []
  const sessions = scanSessions(context.store, scope, ['endedAtMs'])
  for (const { stored, growth } of traceSessions(context, scope, sessions)) {
    starts.push({ endedAtMs: stored.endedAtMs ?? 0, baselineTokens: growth.baselineTokens })
    const priced = priceGrowth(context, scope, growth)
    if (priced) addToSweep(sweep, priced, habits)
    sweep[priced ? 'sessionCount' : 'unpricedSessionCount'] += 1
  }
  const latestMs = starts.reduce((latest, { endedAtMs }) => Math.max(latest, endedAtMs), 0)
  const recent = starts.filter(({ endedAtMs }) => endedAtMs >= latestMs - RECENT_MS)
  const baselinesTokens = recent.map(({ baselineTokens }) => baselineTokens)
  return { ...sweep, floorTokens: findFloor(baselinesTokens, habits) }
}

export function whatIf(context: Context, filter: Filter): WhatIf {
  const { current, thresholds, ...swept } = sweepSessions(context, toScope(context, filter))
  const toReplayed = ({
    costUsd,
    sentTokens,
    roundCount,
    thirdRoundSessionCount,
  }: ReplayTotal): WhatIf['current'] => ({
    cost: { ...estimatedUsd(costUsd), tokens: sentTokens },
    roundCount,
    thirdRoundShare: shareOf(thirdRoundSessionCount, swept.sessionCount),
  })
  return {
    recommendation: recommendThreshold(context),
    ...swept,
    current: toReplayed(current.usual),
    thresholds: (current.usual.costUsd > 0 ? thresholds : []).map(({ thresholdTokens, usual, heavy }) => ({
      thresholdTokens,
      ...toReplayed(usual),
      change: usual.costUsd / current.usual.costUsd - 1,
      heavyChange: heavy.costUsd / current.heavy.costUsd - 1,
      isBelowFloor: thresholdTokens < swept.floorTokens,
    })),
    heavyRereadFactor: HEAVY_REREAD_FACTOR,
  }
}
