import { CostListQuery } from '@tidemark/contract/pages/common'
import { Cost, UsageWindowList } from '@tidemark/contract/pages/cost'
import { RebuildList, RebuildQuery } from '@tidemark/contract/pages/rebuilds'
import { Recommendation } from '@tidemark/contract/pages/savings'
import { WhatIf } from '@tidemark/contract/pages/what-if'
import { Filter } from '@tidemark/contract/v1/filter'
import { cost } from '@tidemark/reports/cost/cost'
import { listRebuilds } from '@tidemark/reports/cost/rebuilds'
import { recommendThreshold } from '@tidemark/reports/cost/recommendation'
import { listUsageWindows } from '@tidemark/reports/cost/usage-windows'
import { whatIf } from '@tidemark/reports/cost/what-if'
import { route } from './report-route.ts'

export const COST_ROUTES = [
  route('statistics', { path: '/cost', query: Filter, answer: Cost, report: cost }),
  route('server', { path: '/rebuilds', query: RebuildQuery, answer: RebuildList, report: listRebuilds }),
  route('statistics', { path: '/what-if', query: Filter, answer: WhatIf, report: whatIf }),
  route('statistics', { path: '/recommendation', answer: Recommendation, report: recommendThreshold }),
  route('statistics', {
    path: '/usage-windows',
    query: CostListQuery,
    answer: UsageWindowList,
    report: listUsageWindows,
  }),
]
