import { WatchedSession } from '@tidemark/contract/pages/advisor'
import { SessionChain } from '@tidemark/contract/pages/chains'
import { SessionParams } from '@tidemark/contract/pages/common'
import {
  Place,
  PlaceQuery,
  RoundSummary,
  SessionView,
  SummaryQuery,
  TranscriptPage,
  TranscriptQuery,
} from '@tidemark/contract/pages/session'
import { ChoiceView, PaybackCurve, PaybackQuery } from '@tidemark/contract/pages/what-if'
import { LaneQuery, LaneWindow } from '@tidemark/contract/pages/window'
import { viewWatched } from '@tidemark/reports/advisor/watch'
import { viewChain } from '@tidemark/reports/session/chain'
import { viewChoice } from '@tidemark/reports/session/choice'
import { viewLaneWindow } from '@tidemark/reports/session/lane-window'
import { viewPayback } from '@tidemark/reports/session/payback'
import { viewSession } from '@tidemark/reports/session/session'
import { viewSummary } from '@tidemark/reports/session/summary'
import { findPlace, viewTranscript } from '@tidemark/reports/session/transcript'
import { route } from './report-route.ts'

const [path, params] = ['/sessions/:agent/:sessionId', SessionParams]

export const SESSION_ROUTES = [
  route('session', { path, params, answer: SessionView, report: viewSession }),
  route('session', {
    path: `${path}/summary`,
    params,
    query: SummaryQuery,
    answer: RoundSummary,
    report: viewSummary,
  }),
  route('session', {
    path: `${path}/transcript`,
    params,
    query: TranscriptQuery,
    answer: TranscriptPage,
    report: viewTranscript,
  }),
  route('session', { path: `${path}/place`, params, query: PlaceQuery, answer: Place, report: findPlace }),
  route('session', {
    path: `${path}/window`,
    params,
    query: LaneQuery,
    answer: LaneWindow,
    report: viewLaneWindow,
  }),
  route('session', {
    path: `${path}/payback`,
    params,
    query: PaybackQuery,
    answer: PaybackCurve,
    report: viewPayback,
  }),
  route('session', { path: `${path}/choice`, params, answer: ChoiceView, report: viewChoice }),
  route('statistics', { path: `${path}/advice`, params, answer: WatchedSession, report: viewWatched }),
  route('session', { path: `${path}/chain`, params, answer: SessionChain, report: viewChain }),
]
