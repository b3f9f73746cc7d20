/** The dashboard's routes. Each row is a thread, a path, a report, the shape of its answer, and that of its query. */
import {
  AdvisorView,
  BacktestQuery,
  ReplayedAdvice,
  Trial,
  WatchedSession,
} from '@tidemark/contract/pages/advisor'
import { ChainComparison, SessionChain } from '@tidemark/contract/pages/chains'
import { CohortQuery, Compare, OwnCohorts } from '@tidemark/contract/pages/compare'
import { SpendList, SpendQuery } from '@tidemark/contract/pages/spend'
import { Cost } from '@tidemark/contract/pages/cost'
import { Document, DocumentQuery } from '@tidemark/contract/pages/document'
import { Helped, HelpedQuery } from '@tidemark/contract/pages/helped'
import { Knees } from '@tidemark/contract/pages/knee'
import {
  FactQuery,
  LossesQuery,
  Memory,
  QuotedList,
  RoundLossList,
  SearchQuery,
} from '@tidemark/contract/pages/memory'
import { FlooredFilter, Overview } from '@tidemark/contract/pages/overview'
import { Headroom, PlanUnit, UsageWindowList, UsageWindowQuery } from '@tidemark/contract/pages/plan'
import { RebuildList, RebuildQuery } from '@tidemark/contract/pages/rebuilds'
import { RoundList, RoundQuery } from '@tidemark/contract/pages/rounds'
import { Recommendation } from '@tidemark/contract/pages/savings'
import {
  Handoff,
  Place,
  PlaceQuery,
  RecordQuery,
  RoundSummary,
  SessionView,
  TranscriptPage,
  TranscriptQuery,
} from '@tidemark/contract/pages/session'
import { SessionList, SessionQuery } from '@tidemark/contract/pages/sessions'
import { Safety, Sources } from '@tidemark/contract/pages/sources'
import { Facets } from '@tidemark/contract/pages/status'
import { BesidePublic, SideBySide } from '@tidemark/contract/pages/typical'
import { ChoiceView, PaybackCurve, WhatIf } from '@tidemark/contract/pages/what-if'
import { Changes, LaneQuery, LaneWindow, WindowReport } from '@tidemark/contract/pages/window'
import { Backtest, Pins } from '@tidemark/contract/v1/commands'
import { Filter } from '@tidemark/contract/v1/filter'
import { backtest } from '@tidemark/reports/advisor/backtest'
import { viewHelped } from '@tidemark/reports/advisor/helped/helped'
import { viewReplayedAdvice } from '@tidemark/reports/advisor/replay'
import { viewAdvisor } from '@tidemark/reports/advisor/view'
import { viewWatched } from '@tidemark/reports/advisor/watch'
import { changes } from '@tidemark/reports/changes'
import { compareChains } from '@tidemark/reports/comparison/chains'
import { compare } from '@tidemark/reports/comparison/compare'
import { knees } from '@tidemark/reports/comparison/knees'
import { compareOwnCohorts } from '@tidemark/reports/comparison/own-cohorts'
import { namesComparedGroup } from '@tidemark/reports/comparison/selection'
import { sideBySide } from '@tidemark/reports/comparison/side-by-side'
import { besidePublic } from '@tidemark/reports/comparison/typical'
import { cost } from '@tidemark/reports/cost/cost'
import { headroom } from '@tidemark/reports/cost/limits'
import { planUnit } from '@tidemark/reports/cost/plan-unit'
import { listRebuilds } from '@tidemark/reports/cost/rebuilds'
import { recommendThreshold } from '@tidemark/reports/cost/recommendation'
import { listUsageWindows } from '@tidemark/reports/cost/usage-windows'
import { listSpend } from '@tidemark/reports/spend/groups'
import { whatIf } from '@tidemark/reports/cost/what-if'
import { writeDocument } from '@tidemark/reports/document/document'
import { facets } from '@tidemark/reports/facets'
import { listFacts, search } from '@tidemark/reports/memory/facts'
import { viewHandoff } from '@tidemark/reports/memory/handoff'
import { memory } from '@tidemark/reports/memory/memory'
import { listPins } from '@tidemark/reports/memory/pins'
import { viewRoundLosses } from '@tidemark/reports/memory/round-losses'
import { overview } from '@tidemark/reports/overview'
import { listRounds } from '@tidemark/reports/rounds'
import { safety } from '@tidemark/reports/safety'
import { viewChain } from '@tidemark/reports/session/chain'
import { viewChoice } from '@tidemark/reports/session/choice'
import { viewLaneWindow } from '@tidemark/reports/session/lane-window'
import { viewPayback } from '@tidemark/reports/session/payback'
import { viewSession } from '@tidemark/reports/session/session'
import { viewSummary } from '@tidemark/reports/session/summary'
import { findPlace, viewTranscript } from '@tidemark/reports/session/transcript'
import { listSessions } from '@tidemark/reports/session-list'
import { sources } from '@tidemark/reports/sources'
import { windowReport } from '@tidemark/reports/window/window'
import { route, sessionRoute, type Thread } from './report-route.ts'

const threadOfSessions = (query: SessionQuery): Thread =>
  namesComparedGroup(query) ? 'statistics' : 'server'

export const PAGE_ROUTES = [
  route('server', '/facets', facets, Facets),
  route('server', '/overview', overview, Overview, FlooredFilter),
  route('statistics', '/changes', changes, Changes, Filter),
  route('slow', '/document', writeDocument, Document, DocumentQuery),
  route(threadOfSessions, '/sessions', listSessions, SessionList, SessionQuery),
  route('server', '/rounds', listRounds, RoundList, RoundQuery),
  route('statistics', '/window', windowReport, WindowReport, Filter),
  route('statistics', '/sources', sources, Sources),
  route('server', '/safety', safety, Safety),

  sessionRoute('session', '', viewSession, SessionView),
  sessionRoute('session', '/summary', viewSummary, RoundSummary, RecordQuery),
  sessionRoute('session', '/transcript', viewTranscript, TranscriptPage, TranscriptQuery),
  sessionRoute('session', '/place', findPlace, Place, PlaceQuery),
  sessionRoute('session', '/window', viewLaneWindow, LaneWindow, LaneQuery),
  sessionRoute('session', '/payback', viewPayback, PaybackCurve, RecordQuery),
  sessionRoute('session', '/choice', viewChoice, ChoiceView),
  sessionRoute('session', '/advice', viewWatched, WatchedSession),
  sessionRoute('session', '/chain', viewChain, SessionChain),

  route('statistics', '/compare', compare, Compare, Filter),
  route('statistics', '/compare/knees', knees, Knees, Filter),
  route('statistics', '/compare/cohorts', compareOwnCohorts, OwnCohorts, CohortQuery),
  route('statistics', '/compare/agents', sideBySide, SideBySide, Filter),
  route('statistics', '/compare/chains', compareChains, ChainComparison, Filter),
  route('statistics', '/typical', besidePublic, BesidePublic, Filter),

  route('server', '/spend', listSpend, SpendList, SpendQuery),
  route('statistics', '/cost', cost, Cost, Filter),
  route('server', '/rebuilds', listRebuilds, RebuildList, RebuildQuery),
  route('statistics', '/what-if', whatIf, WhatIf, Filter),
  route('statistics', '/recommendation', recommendThreshold, Recommendation),
  route('statistics', '/usage-windows', listUsageWindows, UsageWindowList, UsageWindowQuery),
  route('statistics', '/plan-unit', planUnit, PlanUnit, Filter),
  route('server', '/headroom', headroom, Headroom, Filter),

  route('statistics', '/memory', memory, Memory, Filter),
  route('statistics', '/pins', listPins, Pins, Filter),
  route('server', '/facts', listFacts, QuotedList, FactQuery),
  route('server', '/search', search, QuotedList, SearchQuery),
  sessionRoute('slow', '/ledger', viewRoundLosses, RoundLossList, LossesQuery),
  sessionRoute('slow', '/handoff', viewHandoff, Handoff),

  route('statistics', '/advisor', viewAdvisor, AdvisorView, Filter),
  route('statistics', '/advisor/helped', viewHelped, Helped, HelpedQuery),
  route('slow', '/advisor/backtest', backtest, Backtest, BacktestQuery),
  sessionRoute('session', '/backtest', viewReplayedAdvice, ReplayedAdvice, Trial),
]
