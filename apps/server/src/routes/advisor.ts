import { AdvisorView, BacktestQuery, ReplayedAdvice, Trial } from '@tidemark/contract/pages/advisor'
import { SessionParams } from '@tidemark/contract/pages/common'
import { Backtest } from '@tidemark/contract/v1/commands'
import { Filter } from '@tidemark/contract/v1/filter'
import { backtest } from '@tidemark/reports/advisor/backtest'
import { viewReplayedAdvice } from '@tidemark/reports/advisor/replay'
import { viewAdvisor } from '@tidemark/reports/advisor/view'
import { route } from './report-route.ts'

const [path, params] = ['/sessions/:agent/:sessionId', SessionParams]

export const ADVISOR_ROUTES = [
  route('statistics', { path: '/advisor', query: Filter, answer: AdvisorView, report: viewAdvisor }),
  route('slow', { path: '/advisor/backtest', query: BacktestQuery, answer: Backtest, report: backtest }),
  route('session', {
    path: `${path}/backtest`,
    params,
    query: Trial,
    answer: ReplayedAdvice,
    report: viewReplayedAdvice,
  }),
]
