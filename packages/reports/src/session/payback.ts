/** One round, request by request, against the same session continued without it. */
import { priceCharges, priceStretches, requestsAfter } from '@tidemark/analysis/cost'
import { chargesOf } from '@tidemark/analysis/sessions'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { RecordQuery } from '@tidemark/contract/pages/session'
import type { PaybackCurve } from '@tidemark/contract/pages/what-if'
import type { Context } from '../context.ts'
import { priceOpenRound } from '../cost/bills.ts'
import { findRound, openSession } from '../open-session.ts'

export function viewPayback(context: Context, query: SessionParams & RecordQuery): PaybackCurve {
  const loaded = openSession(context, query)
  const { lane, round } = findRound(loaded, query.recordId)
  const { priced, aftermath, payback } = priceOpenRound(context, loaded, lane, round)
  if (!aftermath || !payback) return { spentUsd: [], continuedUsd: [] }

  // What each request would have cost on top of what it did.
  const firstUsd = priced.savedAtOnceUsd - (priced.rebuild.usd ?? 0)
  const laterUsd = priceStretches(context.prices, aftermath, round.atMs).flatMap(
    ({ requestCount, saved, reread }) =>
      Array.from({ length: requestCount }, () => (saved.usd ?? 0) - (reread.usd ?? 0)),
  )
  const [spentUsd, continuedUsd] = [[priced.summarising.usd ?? 0], [0]]
  for (const [index, request] of requestsAfter(lane, round).entries()) {
    const extraUsd = laterUsd[index - 1] ?? firstUsd
    const usd = priceCharges(context.prices, chargesOf(request), request.atMs).usd ?? 0
    spentUsd.push((spentUsd[index] ?? 0) + usd)
    continuedUsd.push((continuedUsd[index] ?? 0) + usd + extraUsd)
  }
  return { spentUsd, continuedUsd }
}
