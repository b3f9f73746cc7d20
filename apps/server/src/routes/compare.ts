import { ChainComparison } from '@tidemark/contract/pages/chains'
import { CohortQuery, Compare, OwnCohorts } from '@tidemark/contract/pages/compare'
import { Knees } from '@tidemark/contract/pages/knee'
import { BesidePublic, SideBySide } from '@tidemark/contract/pages/typical'
import { Filter } from '@tidemark/contract/v1/filter'
import { besidePublic } from '@tidemark/reports/comparison/beside-public'
import { compareChains } from '@tidemark/reports/comparison/chains'
import { compare } from '@tidemark/reports/comparison/compare'
import { knees } from '@tidemark/reports/comparison/knees'
import { compareOwnCohorts } from '@tidemark/reports/comparison/own-cohorts'
import { sideBySide } from '@tidemark/reports/comparison/side-by-side'
import { route } from './report-route.ts'

export const COMPARE_ROUTES = [
  route('statistics', { path: '/compare', query: Filter, answer: Compare, report: compare }),
  route('statistics', { path: '/compare/knees', query: Filter, answer: Knees, report: knees }),
  route('statistics', {
    path: '/compare/cohorts',
    query: CohortQuery,
    answer: OwnCohorts,
    report: compareOwnCohorts,
  }),
  route('statistics', { path: '/compare/agents', query: Filter, answer: SideBySide, report: sideBySide }),
  route('statistics', {
    path: '/compare/chains',
    query: Filter,
    answer: ChainComparison,
    report: compareChains,
  }),
  route('statistics', { path: '/typical', query: Filter, answer: BesidePublic, report: besidePublic }),
]
