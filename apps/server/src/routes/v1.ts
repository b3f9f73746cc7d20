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
import { route } from './report-route.ts'

export const V1_ROUTES = [
  route('server', {
    path: '/totals',
    summary: 'Counts, tokens and cost',
    query: Filter,
    answer: Totals,
    report: exportTotals,
  }),
  route('server', {
    path: '/sessions',
    summary: 'Sessions, by start time',
    query: PagedFilter,
    answer: pageOf(SessionRow),
    report: exportSessions,
  }),
  route('server', {
    path: '/rounds',
    summary: 'Compaction rounds, by time',
    query: PagedFilter,
    answer: pageOf(RoundRow),
    report: exportRounds,
  }),
  route('server', {
    path: '/requests',
    summary: 'Billed model calls, by time',
    query: PagedFilter,
    answer: pageOf(RequestRow),
    report: exportRequests,
  }),
  route('statistics', {
    path: '/rebuilds',
    summary: 'Cache rebuilds and their causes, by time',
    query: PagedFilter,
    answer: pageOf(RebuildRow),
    report: exportRebuilds,
  }),
  route('server', {
    path: '/facts',
    summary: 'What each round kept, blurred or lost, by time',
    query: PagedFilter,
    answer: pageOf(FactRow),
    report: exportFacts,
  }),
]
