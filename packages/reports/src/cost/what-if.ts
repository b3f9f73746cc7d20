import { findCheaperThreshold, HEAVY_REREAD_FACTOR, type Replayed } from '@tidemark/analysis/replay'
import type { Filter } from '@tidemark/contract/filter'
import { countOf, formatCount, formatShare, formatTokens } from '@tidemark/contract/format'
import type { ThresholdRow, WhatIf } from '@tidemark/contract/what-if'
import { estimatedUsd } from './amounts.ts'
import type { Context } from '../context.ts'
import { loadReplays, type Replays } from './replays.ts'
import { toScope } from '../scope.ts'

function toReplayed({ costUsd, sentTokens, roundCount }: Replayed): WhatIf['current'] {
  return { cost: { ...estimatedUsd(costUsd), tokens: sentTokens }, roundCount }
}

/** For each agent in scope that can be set to this threshold. */
export function findSettings(
  { environment }: Context,
  { readers }: Replays,
  thresholdTokens: number,
): ThresholdRow['settings'] {
  return readers.flatMap((reader) => {
    const setting = reader.thresholdSetting?.(thresholdTokens, environment)
    return setting ? { ...setting, agentName: reader.name } : []
  })
}

function headlineOf({
  thresholds,
  cheaperThresholdTokens,
  current,
  floorTokens,
}: Omit<WhatIf, 'headline'>): string {
  if (thresholds.length === 0) return 'There is no session with a price to replay.'
  const cheaper = thresholds.find(({ thresholdTokens }) => thresholdTokens === cheaperThresholdTokens)
  if (!cheaper) {
    return thresholds.some(({ isBelowFloor }) => isBelowFloor)
      ? `No auto-compaction threshold above the ~${formatTokens(floorTokens)} tokens that your sessions need would have been clearly cheaper.`
      : 'No other auto-compaction threshold would have been clearly cheaper.'
  }
  const { thresholdTokens, change, roundCount, settings } = cheaper
  const at = `${formatTokens(thresholdTokens)} tokens`
  const isInForce = settings.length > 0 && settings.every((setting) => setting.isInForce)
  return `Auto-compacting at ${isInForce ? `${at}, as you now do,` : at} would have cut input cost by ~${formatShare(-change)}, with ~${countOf(roundCount, 'round')} instead of ~${formatCount(current.roundCount)}.`
}

export function whatIf(context: Context, filter: Filter): WhatIf {
  const replays = loadReplays(context, toScope(context, filter))
  const { swept, unsettableSessionCount, floorTokens, habits, sweep } = replays
  const { current } = sweep
  const thresholds = (current.usual.costUsd > 0 ? sweep.thresholds : []).map(
    ({ thresholdTokens, usual, heavy }): ThresholdRow => {
      const isBelowFloor = thresholdTokens < floorTokens
      return {
        thresholdTokens,
        ...toReplayed(usual),
        change: usual.costUsd / current.usual.costUsd - 1,
        heavyChange: heavy.costUsd / current.heavy.costUsd - 1,
        isBelowFloor,
        settings: isBelowFloor ? [] : findSettings(context, replays, thresholdTokens),
      }
    },
  )
  const figures = {
    sessionCount: swept.sessions.length,
    unpricedSessionCount: swept.unpricedSessionCount,
    unsettableSessionCount,
    floorTokens,
    current: toReplayed(current.usual),
    thresholds,
    cheaperThresholdTokens: findCheaperThreshold(sweep, floorTokens)?.thresholdTokens ?? null,
    habits,
    heavyRereadFactor: HEAVY_REREAD_FACTOR,
  }
  return { headline: headlineOf(figures), ...figures }
}
