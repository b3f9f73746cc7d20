import { priceCharges } from '@tidemark/analysis/cost'
import { addUsage, chargesOf } from '@tidemark/analysis/sessions'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { RequestRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { queryRequestPage, type StoredRequest } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { toInstant } from './dates.ts'
import { toScope } from './scope.ts'
import { explainNulls, UNMETERED, UNPRICED } from './unknown.ts'

function toRequestRow(context: Context, request: StoredRequest): RequestRow {
  const charges = chargesOf(request)
  const usage = request.usage && charges.map((charge) => charge.usage).reduce(addUsage)
  const cost =
    request.metering !== 'output-only' && usage && priceCharges(context.prices, charges, request.atMs)
  const input = request.metering === 'output-only' ? null : usage
  const row = {
    sessionId: request.sessionId,
    agent: request.agent,
    lane: request.lane,
    purpose: request.purpose,
    at: toInstant(request.atMs),
    model: request.model,
    inputTokens: input?.inputTokens ?? null,
    outputTokens: usage?.outputTokens ?? null,
    cacheReadTokens: input?.cacheReadTokens ?? null,
    cacheWriteTokens: input?.cacheWriteTokens ?? null,
    contextTokens: request.contextTokens,
    costUsd: cost && !cost.isPartial ? cost.usd : null,
  }
  const unknown = explainNulls(row, {
    inputTokens: UNMETERED,
    outputTokens: UNMETERED,
    cacheReadTokens: UNMETERED,
    cacheWriteTokens: UNMETERED,
    contextTokens: UNMETERED,
    costUsd: input ? UNPRICED : UNMETERED,
  })
  return { ...row, estimated: [], unknown }
}

export function exportRequests(context: Context, query: Filter & Paging): Page<RequestRow> {
  const page = queryRequestPage(context, toScope(context, query), query)
  return { ...page, items: page.items.map((request) => toRequestRow(context, request)) }
}
