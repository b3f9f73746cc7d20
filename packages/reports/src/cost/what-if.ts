/** The filtered sessions under other thresholds, to explore. The advice comes from `recommendThreshold` alone. */
import { estimatedUsd, HEAVY_REREAD_FACTOR, type ReplayTotal, sweepThresholds } from '@tidemark/analysis/cost'
import type { WhatIf } from '@tidemark/contract/pages/what-if'
import type { Filter } from '@tidemark/contract/v1/filter'
import type { Context } from '../context.ts'
import { toScope } from '../scope.ts'
import { recommendThreshold } from './recommendation.ts'
import { findFloor, loadReplays } from './replays.ts'

export function whatIf(context: Context, filter: Filter): WhatIf {
  const { sessions, unpricedSessionCount, recent, habits } = loadReplays(context, toScope(context, filter))
  const { current, thresholds } = sweepThresholds(sessions, habits)
  const floorTokens = findFloor(recent, habits)
  const toReplayed = ({
    costUsd,
    sentTokens,
    roundCount,
    thirdRoundSessionCount,
  }: ReplayTotal): WhatIf['current'] => ({
    cost: { ...estimatedUsd(costUsd), tokens: sentTokens },
    roundCount,
    thirdRoundShare: sessions.length === 0 ? null : thirdRoundSessionCount / sessions.length,
  })
  return {
    recommendation: recommendThreshold(context),
    sessionCount: sessions.length,
    unpricedSessionCount,
    floorTokens,
    current: toReplayed(current.usual),
    thresholds: (current.usual.costUsd > 0 ? thresholds : []).map(({ thresholdTokens, usual, heavy }) => ({
      thresholdTokens,
      ...toReplayed(usual),
      change: usual.costUsd / current.usual.costUsd - 1,
      heavyChange: heavy.costUsd / current.heavy.costUsd - 1,
      isBelowFloor: thresholdTokens < floorTokens,
    })),
    habits,
    heavyRereadFactor: HEAVY_REREAD_FACTOR,
  }
}
