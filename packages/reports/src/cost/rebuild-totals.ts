/** The cost of rebuilds by cause, and within a cause by session. */
import { groupBy, sortBy, sumOf } from '@tidemark/analysis/lists'
import type { CauseTotal, SessionSubtotals } from '@tidemark/contract/pages/rebuilds'
import { REBUILD_CAUSES } from '@tidemark/contract/v1/enums'
import { queryRebuildCosts, type RebuildCost, type Scope } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { sumAmounts } from '../money.ts'
import { loadOwners } from '../sessions.ts'
import { costOfRebuild } from './rebuilds.ts'

const NAMED_SESSIONS = 4

type Subtotal = Pick<CauseTotal, 'rebuildCount' | 'cost'>

function subtotal(rebuilds: RebuildCost[]): Subtotal {
  return { rebuildCount: rebuilds.length, cost: sumAmounts(rebuilds.map(costOfRebuild)) }
}

function rank(
  context: Context,
  bySession: (Subtotal & { key: number })[],
  unit: 'usd' | 'tokens',
): SessionSubtotals {
  const sorted = sortBy(bySession, ({ cost }) => cost[unit], 'desc')
  const [costliest, others] = [sorted.slice(0, NAMED_SESSIONS), sorted.slice(NAMED_SESSIONS)]
  const ownerOf = loadOwners(
    context,
    costliest.map(({ key }) => key),
  )
  return {
    costliest: costliest.map(({ key, ...sum }) => ({ ...ownerOf(key), ...sum })),
    others: {
      sessionCount: others.length,
      rebuildCount: sumOf(others, ({ rebuildCount }) => rebuildCount),
      cost: sumAmounts(others.map(({ cost }) => cost)),
    },
  }
}

export function totalByCause(context: Context, scope: Scope): CauseTotal[] {
  const byCause = groupBy(queryRebuildCosts(context.store, scope), ({ cause }) => cause)
  return REBUILD_CAUSES.flatMap((cause) => {
    const rebuilds = byCause.get(cause)
    if (!rebuilds) return []
    const rows = Array.from(
      groupBy(rebuilds, ({ sessionKey }) => sessionKey),
      ([key, own]) => ({ key, ...subtotal(own) }),
    )
    return {
      cause,
      ...subtotal(rebuilds),
      sessions: { usd: rank(context, rows, 'usd'), tokens: rank(context, rows, 'tokens') },
    }
  })
}
