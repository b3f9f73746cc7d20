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
import { listSessions } from '@tidemark/reports/session-list'
import { sources } from '@tidemark/reports/sources'
import { windowReport } from '@tidemark/reports/window/window'
import { route } from './report-route.ts'

export const PAGE_ROUTES = [
  route('server', { path: '/facets', answer: Facets, report: facets }),
  route('server', { path: '/overview', query: FlooredFilter, answer: Overview, report: overview }),
  route('statistics', { path: '/changes', query: Filter, answer: Changes, report: changes }),
  route('server', { path: '/sessions', query: SessionQuery, answer: SessionList, report: listSessions }),
  route('server', { path: '/rounds', query: RoundQuery, answer: RoundList, report: listRounds }),
  route('statistics', { path: '/window', query: Filter, answer: WindowReport, report: windowReport }),
  route('statistics', { path: '/sources', answer: Sources, report: sources }),
  route('server', { path: '/safety', answer: Safety, report: safety }),
]
