import { measureSegments, verbatimShare } from '@tidemark/analysis/counts'
import type { PlacedMark } from '@tidemark/analysis/marks'
import { countUnmetered, type Lane } from '@tidemark/analysis/sessions'
import { chargesOf } from '@tidemark/analysis/usage'
import { countOf, formatShare, formatTokens } from '@tidemark/contract/format'
import type { LaneView, SessionParams, SessionView } from '@tidemark/contract/session'
import { MARKS } from '@tidemark/store/findings/marks'
import type { LoadedSession } from '@tidemark/store/load-session'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import { explainGap, readerFor } from '@tidemark/transcripts'
import { findLimits } from '../advisor/limits.ts'
import { priceOpenRound } from '../cost/bills.ts'
import type { Context } from '../context.ts'
import { allowForHidden } from '../hidden-rounds.ts'
import { NO_MONEY, priceCharges, sumMoney, UNKNOWN_MONEY } from '../money.ts'
import { noSuchSession, openSession } from './open-session.ts'
import { toBilledRound } from '../rounds.ts'
import { toListedSessions } from '../sessions.ts'

function viewLane(
  context: Context,
  loaded: LoadedSession,
  stored: StoredSession,
  lane: Lane,
  marks: PlacedMark[],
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
    })),
    marks: marks.filter((mark) => mark.lane === lane.lane),
    segments,
    verbatimShare: verbatimShare(segments),
    entryCount: lane.entries.length,
    cost: sumMoney([
      ...billed.map((request) => priceCharges(context, chargesOf(request), request.atMs)),
      countUnmetered(billed) > 0 ? UNKNOWN_MONEY : NO_MONEY,
    ]),
  }
}

function headlineOf(
  lane: LaneView | undefined,
  { agent, peakContextTokens, requestCount, roundCount, mainRoundCount, hidesRounds }: StoredSession,
): string {
  if (peakContextTokens === null && requestCount > 0)
    return explainGap(agent, 'usage') ?? 'The transcript does not record the size of the context.'
  if (!lane || peakContextTokens === null) return 'This session has made no request.'
  const { rounds, verbatimShare: share } = lane
  const peak = `peaked at ${formatTokens(peakContextTokens)} tokens`
  if (rounds.length === 0 && hidesRounds) return `The context ${peak}; this client does not record rounds.`
  if (rounds.length === 0) {
    if (roundCount > mainRoundCount) {
      return `Only subagents were compacted (${countOf(roundCount, 'round')}); the main context ${peak}.`
    }
    return `Never compacted: the context ${peak} over ${countOf(lane.contextTokens.length, 'request')}.`
  }
  if (rounds.every(({ isInherited }) => isInherited))
    return `Forked from a compacted session; the context ${peak}.`
  const times = ['once', 'twice'][rounds.length - 1] ?? `${rounds.length} times`
  if (share === null) return `Compacted ${times}; the context ${peak}.`
  if (share === 0) return `Compacted ${times}; the model now sees this session only through a summary.`
  return `Compacted ${times}; the model still sees ~${formatShare(share)} of this session word for word.`
}

export function viewSession(context: Context, params: SessionParams): SessionView {
  const loaded = openSession(context, params)
  const { key, agent, session, transcripts } = loaded
  const [stored] = querySessions(context.store, { sessionKeys: [key] })
  const [listed] = toListedSessions(context, stored ? [stored] : [])
  if (!stored || !listed) throw noSuchSession(params.sessionId)
  const { evidence = [], marks = [] } = MARKS.load(context.store, key) ?? {}
  const lanes = session.lanes.map((lane) => viewLane(context, loaded, stored, lane, marks))
  const ownRounds = lanes.flatMap(({ rounds }) => rounds).filter(({ isInherited }) => !isInherited)
  const mainTranscripts = transcripts.filter(
    ({ metadata }) => metadata.hasMainLane === session.metadata.hasMainLane,
  )
  return {
    headline: headlineOf(lanes[0], stored),
    session: listed,
    agentName: readerFor(agent).name,
    gitBranch: session.metadata.gitBranch,
    clientVersion: session.metadata.clientVersion,
    inheritsFromSessionId: session.inheritsFrom,
    isSourceGone: mainTranscripts.every(({ isGone }) => isGone),
    bill: allowForHidden(sumMoney(ownRounds.map(({ bill }) => bill)), [stored]),
    lanes,
    evidence,
  }
}
