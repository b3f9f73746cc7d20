import { measureRequest } from '@tidemark/analysis/cost'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { RequestRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { queryRequestPage, type StoredRequest } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { toInstant } from './dates.ts'
import { toScope } from './scope.ts'
import { explainNulls, UNMETERED, UNPRICED } from './unknown.ts'

function toRequestRow(context: Context, request: StoredRequest): RequestRow {
  const { costUsd, ...tokens } = measureRequest(context.prices, request)
  const row = {
    sessionId: request.sessionId,
    agent: request.agent,
    lane: request.lane,
    purpose: request.purpose,
    at: toInstant(request.atMs),
    model: request.model,
    ...tokens,
    contextTokens: request.contextTokens,
    costUsd,
  }
  const unknown = explainNulls(row, {
    inputTokens: UNMETERED,
    outputTokens: UNMETERED,
    cacheReadTokens: UNMETERED,
    cacheWriteTokens: UNMETERED,
    contextTokens: UNMETERED,
    costUsd: tokens.inputTokens === null ? UNMETERED : UNPRICED,
  })
  return { ...row, estimated: [], unknown }
}

export function exportRequests(context: Context, query: Filter & Paging): Page<RequestRow> {
  const page = queryRequestPage(context, toScope(context, query), query)
  return { ...page, items: page.items.map((request) => toRequestRow(context, request)) }
}
