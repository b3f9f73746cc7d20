import { lacksInput, priceSpend } from '@tidemark/analysis/cost'
import type { Totals } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countRounds, countSessions, sumUsageBy, totalUsage, type UsageTotal } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { modelName } from './money.ts'
import { toScope } from './scope.ts'
import { explainNulls, UNMETERED, UNPRICED } from './unknown.ts'

type TokenTotals = Pick<Totals, 'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens'>

const NO_INPUT = { inputTokens: null, cacheReadTokens: null, cacheWriteTokens: null }

/** Of the requests that record them. */
export function sumTokens(total: UsageTotal): TokenTotals {
  const { chargeCount, requestCount, inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = total
  if (chargeCount === 0 && requestCount > 0) return { ...NO_INPUT, outputTokens: null }
  return { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, ...(lacksInput(total) && NO_INPUT) }
}

type Counts = {
  sessionCount: number
  roundCount: number
  hasUnmetered: boolean
  unpricedModels: (string | null)[]
}

export function toTotals(total: UsageTotal, counts: Counts): Totals {
  const spend = priceSpend(total, counts.hasUnmetered)
  const row = {
    sessionCount: counts.sessionCount,
    requestCount: total.requestCount,
    roundCount: counts.roundCount,
    ...sumTokens(total),
    costUsd: spend.usd,
    isCostPartial: spend.isPartial,
    unpricedModels: counts.unpricedModels.map(modelName).sort(),
  }
  const reason = row.unpricedModels.length > 0 ? UNPRICED : UNMETERED
  const unknown = explainNulls(row, {
    inputTokens: UNMETERED,
    outputTokens: UNMETERED,
    cacheReadTokens: UNMETERED,
    cacheWriteTokens: UNMETERED,
    costUsd: reason,
  })
  return Object.assign(row, { estimated: [], unknown })
}

export function exportTotals(context: Context, filter: Filter): Totals {
  const scope = toScope(context, filter)
  const total = totalUsage(context, scope)
  const { sessionCount, unmeteredCount } = countSessions(context.store, scope)
  const models = total.unpricedCount > 0 ? [...sumUsageBy(context, scope, 'model')] : []
  return toTotals(total, {
    sessionCount,
    roundCount: countRounds(context.store, scope).roundCount,
    hasUnmetered: unmeteredCount > 0,
    unpricedModels: models.filter(([, { unpricedCount }]) => unpricedCount > 0).map(([model]) => model),
  })
}
