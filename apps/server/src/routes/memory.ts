import { SessionParams } from '@tidemark/contract/pages/common'
import {
  FactQuery,
  LossesQuery,
  Memory,
  QuotedList,
  RoundLossList,
  SearchQuery,
} from '@tidemark/contract/pages/memory'
import { Handoff } from '@tidemark/contract/pages/session'
import { Pins } from '@tidemark/contract/v1/commands'
import { Filter } from '@tidemark/contract/v1/filter'
import { listFacts, search } from '@tidemark/reports/memory/facts'
import { viewHandoff } from '@tidemark/reports/memory/handoff'
import { memory } from '@tidemark/reports/memory/memory'
import { listPins } from '@tidemark/reports/memory/pins'
import { viewRoundLosses } from '@tidemark/reports/memory/round-losses'
import { route } from './report-route.ts'

const [path, params] = ['/sessions/:agent/:sessionId', SessionParams]

export const MEMORY_ROUTES = [
  route('statistics', { path: '/memory', query: Filter, answer: Memory, report: memory }),
  route('statistics', { path: '/pins', query: Filter, answer: Pins, report: listPins }),
  route('server', { path: '/facts', query: FactQuery, answer: QuotedList, report: listFacts }),
  route('server', { path: '/search', query: SearchQuery, answer: QuotedList, report: search }),
  route('slow', {
    path: `${path}/ledger`,
    params,
    query: LossesQuery,
    answer: RoundLossList,
    report: viewRoundLosses,
  }),
  route('slow', { path: `${path}/handoff`, params, answer: Handoff, report: viewHandoff }),
]
