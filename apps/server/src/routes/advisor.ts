import { AdvisorView, BacktestQuery, ReplayedAdvice, Trial } from '@tidemark/contract/pages/advisor'
import { SessionParams } from '@tidemark/contract/pages/common'
import { Backtest } from '@tidemark/contract/v1/commands'
import { Filter } from '@tidemark/contract/v1/filter'
import { backtest } from '@tidemark/reports/advisor/backtest'
import { viewReplayedAdvice } from '@tidemark/reports/advisor/replay'
import { viewAdvisor } from '@tidemark/reports/advisor/view'
import type { AddRoute } from './report-route.ts'

export function addAdvisorRoutes(add: AddRoute): void {
  add({ path: '/advisor', query: Filter, answer: AdvisorView, report: viewAdvisor })
  add({ path: '/advisor/backtest', queue: 'slow', query: BacktestQuery, answer: Backtest, report: backtest })
  add({
    path: '/sessions/:agent/:sessionId/backtest',
    queue: 'session',
    params: SessionParams,
    query: Trial,
    answer: ReplayedAdvice,
    report: viewReplayedAdvice,
  })
}
