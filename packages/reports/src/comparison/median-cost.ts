import type { StoredSession } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { medianOf } from '../median.ts'
import { priceSessions } from '../session-parts.ts'

/** Of whole sessions. One whose cost lacks a part stays out, as it would pull the median down. */
export function findMedianUsd(context: Context, sessions: StoredSession[]): number | null {
  const costs = sessions.map(priceSessions(context, sessions))
  return medianOf(costs.map(({ usd, isPartial }) => (isPartial ? null : usd)))
}
