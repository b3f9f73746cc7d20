import type { Totals } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countRounds, countSessions, sumUsageBy, totalUsage, type UsageTotal } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { lacksInput, modelName, priceSpend } from './money.ts'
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

export function exportTotals(context: Context, filter: Filter): Totals {
  const scope = toScope(context, filter)
  const total = totalUsage(context, scope)
  const { sessionCount, unmeteredCount } = countSessions(context.store, scope)
  const spend = priceSpend(total, unmeteredCount > 0)
  const models = total.unpricedCount > 0 ? [...sumUsageBy(context, scope, 'model')] : []
  const row = {
    sessionCount,
    requestCount: total.requestCount,
    roundCount: countRounds(context.store, scope).roundCount,
    ...sumTokens(total),
    costUsd: spend.usd,
    isCostPartial: spend.isPartial,
    unpricedModels: models
      .flatMap(([model, { unpricedCount }]) => (unpricedCount > 0 ? modelName(model) : []))
      .sort(),
  }
  const reason = row.unpricedModels.length > 0 ? UNPRICED : UNMETERED
  const unknown = explainNulls(row, {
    inputTokens: UNMETERED,
    outputTokens: UNMETERED,
    cacheReadTokens: UNMETERED,
    cacheWriteTokens: UNMETERED,
    costUsd: reason,
  })
  return { ...row, estimated: [], unknown }
}
