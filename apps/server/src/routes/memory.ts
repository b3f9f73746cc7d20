import { Handoff } from '@tidemark/contract/pages/handoff'
import {
  FactQuery,
  LedgerQuery,
  Memory,
  QuotedList,
  RoundLedger,
  SearchQuery,
} from '@tidemark/contract/pages/memory'
import { SessionParams } from '@tidemark/contract/pages/session'
import { Filter } from '@tidemark/contract/v1/filter'
import { Pins } from '@tidemark/contract/v1/pins'
import { listFacts, search } from '@tidemark/reports/memory/facts'
import { viewHandoff } from '@tidemark/reports/memory/handoff'
import { memory } from '@tidemark/reports/memory/memory'
import { listPins } from '@tidemark/reports/memory/pins'
import { viewLedger } from '@tidemark/reports/memory/round-ledger'
import type { AddRoute } from './report-route.ts'

export function addMemoryRoutes(add: AddRoute): void {
  const [path, params] = ['/sessions/:agent/:sessionId', SessionParams]
  add({ path: '/memory', query: Filter, answer: Memory, report: memory })
  add({ path: '/pins', query: Filter, answer: Pins, report: listPins })
  add({ path: '/facts', query: FactQuery, answer: QuotedList, report: listFacts })
  add({ path: '/search', query: SearchQuery, answer: QuotedList, report: search })
  add({ path: `${path}/ledger`, params, query: LedgerQuery, answer: RoundLedger, report: viewLedger })
  add({ path: `${path}/handoff`, params, answer: Handoff, report: viewHandoff })
}
