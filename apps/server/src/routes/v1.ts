/** The promised API. It mirrors `tidemark export`. */
import { type Page, pageOf } from '@tidemark/contract/v1/common'
import {
  FactRow,
  GroupTotals,
  LimitRow,
  RebuildRow,
  RequestRow,
  RoundRow,
  SessionRow,
  Totals,
} from '@tidemark/contract/v1/exports'
import { PagedFilter, TotalsQuery } from '@tidemark/contract/v1/filter'
import type { Report } from '@tidemark/reports/context'
import { exportLimits } from '@tidemark/reports/cost/limits'
import { exportRebuilds } from '@tidemark/reports/cost/rebuilds'
import { exportFacts } from '@tidemark/reports/memory/facts'
import { exportRequests } from '@tidemark/reports/requests'
import { exportRounds } from '@tidemark/reports/rounds'
import { exportSessions } from '@tidemark/reports/sessions'
import { exportTotalsBy } from '@tidemark/reports/spend/groups'
import type { z } from 'zod'
import { type Route, route, type Thread } from './report-route.ts'

type Query = z.infer<typeof PagedFilter>

function listRoute<Row extends z.ZodType>(
  thread: Thread,
  path: string,
  report: Report<Query, Page<z.infer<Row>>>,
  row: Row,
  summary: string,
): Route {
  return { ...route<unknown, Query>(thread, path, report, pageOf(row), PagedFilter), summary }
}

export const V1_ROUTES = [
  {
    ...route('server', '/totals', exportTotalsBy, Totals.or(GroupTotals.array()), TotalsQuery),
    summary: 'Counts, tokens and cost, in all or by group',
  },
  listRoute('server', '/sessions', exportSessions, SessionRow, 'Sessions, by start time'),
  listRoute('server', '/rounds', exportRounds, RoundRow, 'Compaction rounds, by time'),
  listRoute('server', '/requests', exportRequests, RequestRow, 'Billed model calls, by time'),
  listRoute(
    'statistics',
    '/rebuilds',
    exportRebuilds,
    RebuildRow,
    'Cache rebuilds and their causes, by time',
  ),
  listRoute('statistics', '/limits', exportLimits, LimitRow, "Readings of a plan's limits, by time"),
  listRoute('server', '/facts', exportFacts, FactRow, 'What each round kept, blurred or lost, by time'),
]
