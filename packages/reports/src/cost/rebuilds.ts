import { estimatedUsd } from '@tidemark/analysis/cost'
import type { Amount } from '@tidemark/contract/pages/common'
import type { RebuildList, RebuildQuery } from '@tidemark/contract/pages/rebuilds'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { RebuildRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { queryRebuildPage, type RebuildCost } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { toScope } from '../scope.ts'
import { explainNulls, UNPRICED } from '../unknown.ts'

export function costOfRebuild({ costUsd, lostTokens }: Pick<RebuildCost, 'costUsd' | 'lostTokens'>): Amount {
  return { ...estimatedUsd(costUsd ?? 0, costUsd === null), tokens: lostTokens }
}

export function listRebuilds(context: Context, query: RebuildQuery): RebuildList {
  const page = queryRebuildPage(context.store, toScope(context, query), query)
  const items = page.items.map((rebuild) => {
    const { session, lane, requestIndex, atMs, cause, gapMs } = rebuild
    return { ...session, lane, requestIndex, at: toInstant(atMs), cause, gapMs, cost: costOfRebuild(rebuild) }
  })
  return { ...page, items }
}

export function exportRebuilds(context: Context, query: Filter & Paging): Page<RebuildRow> {
  const page = queryRebuildPage(context.store, toScope(context, query), query)
  const items = page.items.map(
    ({ session: { sessionId, agent }, lane, atMs, cause, lostTokens, costUsd }) => {
      const row = { sessionId, agent, lane, at: toInstant(atMs), cause, lostTokens, costUsd }
      return {
        ...row,
        estimated: costUsd === null ? [] : ['costUsd'],
        unknown: explainNulls(row, { at: 'The time is not recorded.', costUsd: UNPRICED }),
      }
    },
  )
  return { ...page, items }
}
