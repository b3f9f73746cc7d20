import { startOfBucket } from '@tidemark/analysis/sessions'
import type { PricedStore } from '../derived/index.ts'
import { readRequests, type StoredRequest } from './requests.ts'
import type { Page, Paging, Scope } from './scope.ts'
import { findSessionsAtWork, sumUsageBy } from './usage.ts'

/** By time, with the totals of runs. The daily sums tell which days a page lies in, so a late page is as quick as the first. */
export function queryRequestPage(
  index: PricedStore,
  scope: Scope,
  { limit, offset }: Paging,
): Page<StoredRequest> {
  const { store } = index
  let { sinceMs, untilMs } = scope
  let [total, skippedCount] = [0, 0]
  for (const [dayMs, { requestCount, runTotalCount }] of sumUsageBy(index, scope, 'day')) {
    if (dayMs !== null && total <= offset)
      [sinceMs, skippedCount] = [Math.max(dayMs, sinceMs ?? dayMs), total]
    // A page that starts among the requests with no time has no bounds.
    else if (dayMs !== null && sinceMs !== undefined && total >= offset + limit)
      untilMs = Math.min(dayMs, untilMs ?? dayMs)
    total += requestCount + runTotalCount
  }
  const days = { ...scope, sinceMs, untilMs }
  const sessionKeys = findSessionsAtWork(store, { ...days, sinceMs: sinceMs && startOfBucket(sinceMs) })
  return {
    items: readRequests(store, { ...days, sessionKeys }, { limit, offset: offset - skippedCount }),
    total,
    limit,
    offset,
  }
}
