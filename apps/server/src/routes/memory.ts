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
import type { AddRoute } from './report-route.ts'

export function addMemoryRoutes(add: AddRoute): void {
  const [path, params] = ['/sessions/:agent/:sessionId', SessionParams]
  add({ path: '/memory', query: Filter, answer: Memory, report: memory })
  add({ path: '/pins', query: Filter, answer: Pins, report: listPins })
  add({ path: '/facts', query: FactQuery, answer: QuotedList, report: listFacts })
  add({ path: '/search', query: SearchQuery, answer: QuotedList, report: search })
  add({ path: `${path}/ledger`, params, query: LossesQuery, answer: RoundLossList, report: viewRoundLosses })
  add({ path: `${path}/handoff`, params, answer: Handoff, report: viewHandoff })
}
