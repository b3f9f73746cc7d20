import { medianOf } from '@tidemark/analysis/lists'
import { NO_USAGE_TOTAL, sumUsageBy } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { priceSpend } from '../money.ts'
import type { ComparedSession } from './sample.ts'

/** Of whole sessions. One whose cost lacks a part stays out, as it would pull the median down. */
export function findMedianUsd(context: Context, sessions: ComparedSession[]): number | null {
  const totals = sumUsageBy(context, { sessionKeys: sessions.map(({ key }) => key) }, 'session')
  const costs = sessions.map(({ key, unmeteredRequestCount }) =>
    priceSpend(totals.get(key) ?? NO_USAGE_TOTAL, unmeteredRequestCount > 0),
  )
  return medianOf(costs.map(({ usd, isPartial }) => (isPartial ? null : usd)))
}
