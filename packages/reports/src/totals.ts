import { addUsage, NO_USAGE } from '@tidemark/analysis/usage'
import type { Totals } from '@tidemark/contract/exports'
import type { Filter } from '@tidemark/contract/filter'
import {
  queryUnmetered,
  queryRounds,
  querySessions,
  queryUsage,
  type StoredUsage,
} from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { sumOf } from './lists.ts'
import { findUnpriced, modelName, priceSpend } from './money.ts'
import { toScope } from './scope.ts'
import { explainNulls, UNMETERED, UNPRICED } from './unknown.ts'

type TokenTotals = Pick<Totals, 'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens'>

export function sumTokens(sums: StoredUsage[]): TokenTotals {
  const { cacheWrite1hTokens: _partOfWrites, ...tokens } = sums
    .map(({ usage }) => usage)
    .reduce(addUsage, NO_USAGE)
  return tokens
}

export function exportTotals(context: Context, filter: Filter): Totals {
  const scope = toScope(context, filter)
  const sums = queryUsage(context.store, scope)
  const sessions = querySessions(context.store, scope)
  const spend = priceSpend(context, sums, sessions)
  const unpriced = spend.isPartial ? findUnpriced(context, sums) : []
  const row = {
    sessionCount: sessions.length,
    requestCount:
      sumOf(sums, ({ requestCount }) => requestCount) + queryUnmetered(context.store, scope).length,
    roundCount: queryRounds(context.store, scope).length,
    ...sumTokens(sums),
    costUsd: spend.usd,
    isCostPartial: spend.isPartial,
    unpricedModels: [...new Set(unpriced.map(({ model }) => modelName(model)))].sort(),
  }
  const reason = row.unpricedModels.length > 0 ? UNPRICED : UNMETERED
  return { ...row, estimated: [], unknown: explainNulls(row, { costUsd: reason }) }
}
