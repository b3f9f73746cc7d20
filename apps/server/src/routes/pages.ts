/** The pages that take one or two routes. */

import { FlooredFilter, Overview } from '@tidemark/contract/pages/overview'
import { RoundList, RoundQuery } from '@tidemark/contract/pages/rounds'
import { SessionList, SessionQuery } from '@tidemark/contract/pages/sessions'
import { Safety, Sources } from '@tidemark/contract/pages/sources'
import { Facets } from '@tidemark/contract/pages/status'
import { Changes, WindowReport } from '@tidemark/contract/pages/window'
import { Filter } from '@tidemark/contract/v1/filter'
import { changes } from '@tidemark/reports/changes'
import { facets } from '@tidemark/reports/facets'
import { overview } from '@tidemark/reports/overview'
import { listRounds } from '@tidemark/reports/rounds'
import { safety } from '@tidemark/reports/safety'
import { listSessions } from '@tidemark/reports/sessions'
import { sources } from '@tidemark/reports/sources'
import { windowReport } from '@tidemark/reports/window/window'
import type { AddRoute } from './report-route.ts'

export function addPageRoutes(add: AddRoute): void {
  add({ path: '/facets', answer: Facets, report: facets })
  add({ path: '/overview', query: FlooredFilter, answer: Overview, report: overview })
  add({ path: '/changes', queue: 'statistics', query: Filter, answer: Changes, report: changes })
  add({ path: '/sessions', query: SessionQuery, answer: SessionList, report: listSessions })
  add({ path: '/rounds', query: RoundQuery, answer: RoundList, report: listRounds })
  add({ path: '/window', queue: 'statistics', query: Filter, answer: WindowReport, report: windowReport })
  add({ path: '/sources', queue: 'statistics', answer: Sources, report: sources })
  add({ path: '/safety', answer: Safety, report: safety })
}
