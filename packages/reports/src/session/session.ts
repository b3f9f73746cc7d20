import { NO_MONEY, priceCharges, sumMoney, UNKNOWN_MONEY } from '@tidemark/analysis/cost'
import type { PlacedMark } from '@tidemark/analysis/outcomes'
import {
  chargesOf,
  countUnmetered,
  type Lane,
  measureSegments,
  verbatimShare,
} from '@tidemark/analysis/sessions'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { LaneView, SessionView } from '@tidemark/contract/pages/session'
import { loadFinding, MARKS } from '@tidemark/store/findings'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import type { LoadedSession } from '@tidemark/store/sightings'
import { readerFor } from '@tidemark/transcripts'
import { findLimits } from '../advisor/limits.ts'
import type { Context } from '../context.ts'
import { priceOpenRound } from '../cost/bills.ts'
import { allowForHidden } from '../hidden-rounds.ts'
import { isAllYours } from '../machines.ts'
import { noSuchSession, openSession } from '../open-session.ts'
import { toBilledRound } from '../rounds.ts'
import { toListedSessions } from '../sessions.ts'
import { writeHeadline } from './headline.ts'
import { type CheckRound, prepareChecks } from './round-checks.ts'

function viewLane(
  context: Context,
  loaded: LoadedSession,
  stored: StoredSession,
  lane: Lane,
  marks: PlacedMark[],
  checkRound: CheckRound,
): LaneView {
  const segments = measureSegments(lane)
  const billed = loaded.session.billedRequests.filter((request) => request.lane === lane.lane)
  return {
    lane: lane.lane,
    label: lane.label,
    model: lane.requests.at(-1)?.model ?? null,
    limits: findLimits(context, loaded, lane),
    contextTokens: lane.requests.map(({ contextTokens }) => contextTokens),
    atMs: lane.requests.map(({ atMs }) => atMs),
    inheritedRequestCount: lane.requests.findLastIndex(({ isInherited }) => isInherited) + 1,
    rounds: lane.rounds.map((round) => ({
      ...toBilledRound(
        { ...priceOpenRound(context, loaded, lane, round), session: stored },
        round.isInherited,
      ),
      entryIndex: lane.entries.indexOf(round),
      check: round.isInherited ? null : checkRound(lane.lane, round.roundNumber),
    })),
    marks: marks.filter((mark) => mark.lane === lane.lane),
    segments,
    verbatimShare: verbatimShare(segments),
    entryCount: lane.entries.length,
    cost: sumMoney([
      ...billed.map((request) => priceCharges(context.prices, chargesOf(request), request.atMs)),
      countUnmetered(billed) > 0 ? UNKNOWN_MONEY : NO_MONEY,
    ]),
  }
}

export function viewSession(context: Context, params: SessionParams): SessionView {
  const loaded = openSession(context, params)
  const { key, agent, session, transcripts } = loaded
  const [stored] = querySessions(context.store, { sessionKeys: [key] })
  const [listed] = toListedSessions(context, [key])
  if (!stored || !listed) throw noSuchSession(params.sessionId)
  const { evidence = [], marks = [] } = loadFinding(context.store, MARKS, key) ?? {}
  const checkRound = prepareChecks(context, key)
  const lanes = session.lanes.map((lane) => viewLane(context, loaded, stored, lane, marks, checkRound))
  const ownRounds = lanes.flatMap(({ rounds }) => rounds).filter(({ isInherited }) => !isInherited)
  const mainTranscripts = transcripts.filter(
    ({ metadata }) => metadata.hasMainLane === session.metadata.hasMainLane,
  )
  const bill = allowForHidden(sumMoney(ownRounds.map((round) => round.bill)), stored.hidesRounds)
  const elsewhere = loaded.fullerElsewhere && {
    isYours: isAllYours(context, { machineIds: [loaded.machineId] }),
  }
  return {
    headline: writeHeadline(lanes[0], stored, bill, elsewhere?.isYours ?? true),
    session: listed,
    agentName: readerFor(agent).name,
    gitBranch: session.metadata.gitBranch,
    clientVersion: session.metadata.clientVersion,
    inheritsFromSessionId: session.inheritsFrom,
    elsewhere,
    isSourceGone: !elsewhere && mainTranscripts.every(({ isGone }) => isGone),
    lanes,
    evidence,
  }
}
