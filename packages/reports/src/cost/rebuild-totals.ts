/** The cost of rebuilds by cause, and within a cause by session. */
import type { CauseTotal, SessionSubtotals } from '@tidemark/contract/pages/rebuilds'
import { REBUILD_CAUSES } from '@tidemark/contract/v1/enums'
import type { StoredSession } from '@tidemark/store/queries'
import { groupBy, sortBy, sumOf } from '../lists.ts'
import { sumAmounts } from './amounts.ts'
import type { PricedRebuild } from './rebuilds.ts'

const NAMED_SESSIONS = 4

function subtotal(rebuilds: PricedRebuild[]): Pick<CauseTotal, 'rebuildCount' | 'cost'> {
  return { rebuildCount: rebuilds.length, cost: sumAmounts(rebuilds.map(({ cost }) => cost)) }
}

function rank(rows: SessionSubtotals['costliest'], unit: 'usd' | 'tokens'): SessionSubtotals {
  const sorted = sortBy(rows, ({ cost }) => cost[unit], 'desc')
  const others = sorted.slice(NAMED_SESSIONS)
  return {
    costliest: sorted.slice(0, NAMED_SESSIONS),
    others: {
      sessionCount: others.length,
      rebuildCount: sumOf(others, ({ rebuildCount }) => rebuildCount),
      cost: sumAmounts(others.map(({ cost }) => cost)),
    },
  }
}

export function totalByCause(rebuilds: PricedRebuild[], sessions: StoredSession[]): CauseTotal[] {
  const byCause = groupBy(rebuilds, ({ cause }) => cause)
  return REBUILD_CAUSES.flatMap((cause) => {
    const ofCause = byCause.get(cause)
    if (!ofCause) return []
    const bySession = groupBy(ofCause, ({ sessionKey }) => sessionKey)
    const rows = sessions.flatMap(({ key, sessionId, agent, title, project }) => {
      const own = bySession.get(key)
      return own ? { sessionId, agent, title, project, ...subtotal(own) } : []
    })
    return { cause, ...subtotal(ofCause), sessions: { usd: rank(rows, 'usd'), tokens: rank(rows, 'tokens') } }
  })
}
