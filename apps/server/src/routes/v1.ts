/** The promised API. It mirrors `tidemark export`. */
import { pageOf } from '@tidemark/contract/v1/common'
import { FactRow, RebuildRow, RequestRow, RoundRow, SessionRow, Totals } from '@tidemark/contract/v1/exports'
import { Filter, PagedFilter } from '@tidemark/contract/v1/filter'
import { exportRebuilds } from '@tidemark/reports/cost/rebuilds'
import { exportFacts } from '@tidemark/reports/memory/facts'
import { exportRequests } from '@tidemark/reports/requests'
import { exportRounds } from '@tidemark/reports/rounds'
import { exportSessions } from '@tidemark/reports/sessions'
import { exportTotals } from '@tidemark/reports/totals'
import type { AddRoute } from './report-route.ts'

export function addV1Routes(add: AddRoute): void {
  add({
    path: '/totals',
    summary: 'Counts, tokens and cost',
    query: Filter,
    answer: Totals,
    report: exportTotals,
  })
  add({
    path: '/sessions',
    summary: 'Sessions, by start time',
    query: PagedFilter,
    answer: pageOf(SessionRow),
    report: exportSessions,
  })
  add({
    path: '/rounds',
    summary: 'Compaction rounds, by time',
    query: PagedFilter,
    answer: pageOf(RoundRow),
    report: exportRounds,
  })
  add({
    path: '/requests',
    summary: 'Billed model calls, by time',
    query: PagedFilter,
    answer: pageOf(RequestRow),
    report: exportRequests,
  })
  add({
    path: '/rebuilds',
    summary: 'Cache rebuilds and their causes, by time',
    query: PagedFilter,
    answer: pageOf(RebuildRow),
    report: exportRebuilds,
  })
  add({
    path: '/facts',
    summary: 'What each round kept, blurred or lost, by time',
    query: PagedFilter,
    answer: pageOf(FactRow),
    report: exportFacts,
  })
}
