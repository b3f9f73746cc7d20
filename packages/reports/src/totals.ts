import { addUsage, NO_USAGE } from '@tidemark/analysis/sessions'
import type { Totals } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import {
  queryRounds,
  querySessions,
  queryUnmetered,
  queryUsage,
  type StoredUsage,
} from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { sumOf } from './lists.ts'
import { findUnpriced, lacksInput, modelName, priceSpend } from './money.ts'
import { toScope } from './scope.ts'
import { explainNulls, UNMETERED, UNPRICED } from './unknown.ts'

type TokenTotals = Pick<Totals, 'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens'>

const NO_INPUT = { inputTokens: null, cacheReadTokens: null, cacheWriteTokens: null }

/** Of the requests that record them. `requestCount` includes those that record none. */
export function sumTokens(sums: StoredUsage[], requestCount: number): TokenTotals {
  if (sums.length === 0 && requestCount > 0) return { ...NO_INPUT, outputTokens: null }
  const { cacheWrite1hTokens: _partOfWrites, ...tokens } = sums
    .map(({ usage }) => usage)
    .reduce(addUsage, NO_USAGE)
  return lacksInput(sums) ? { ...tokens, ...NO_INPUT } : tokens
}

export function exportTotals(context: Context, filter: Filter): Totals {
  const scope = toScope(context, filter)
  const sums = queryUsage(context.store, scope)
  const sessions = querySessions(context.store, scope)
  const spend = priceSpend(context, sums, sessions)
  const unpriced = spend.isPartial ? findUnpriced(context, sums) : []
  const requestCount = sumOf(sums, (sum) => sum.requestCount) + queryUnmetered(context.store, scope).length
  const row = {
    sessionCount: sessions.length,
    requestCount,
    roundCount: queryRounds(context.store, scope).length,
    ...sumTokens(sums, requestCount),
    costUsd: spend.usd,
    isCostPartial: spend.isPartial,
    unpricedModels: [...new Set(unpriced.map(({ model }) => modelName(model)))].sort(),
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
