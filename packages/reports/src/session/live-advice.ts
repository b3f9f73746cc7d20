/** What to do about a session's context now. */
import {
  type Advice,
  adviseSession,
  type Ceiling,
  findCeiling,
  HANDOFF_AFTER_ROUNDS,
} from '@tidemark/analysis/advice'
import type { SessionType } from '@tidemark/analysis/calls'
import { type KneeFinding, kneeForType } from '@tidemark/analysis/knee'
import type { Lane } from '@tidemark/analysis/sessions'
import { formatRatio, MEASURES } from '@tidemark/contract/compare-words'
import { countOf, formatTokens } from '@tidemark/contract/format'
import type { LiveAdvice } from '@tidemark/contract/live-advice'
import type { LaneView, SessionParams } from '@tidemark/contract/session'
import { CALLS } from '@tidemark/store/findings/calls'
import { querySessions } from '@tidemark/store/queries'
import { findAgentKnees, findUsualAfterTokens, listAutoRoundTokens } from '../advisor/own-limits.ts'
import { describeNoKnee } from '../comparison/knee-words.ts'
import type { Context } from '../context.ts'
import { NotFound } from '../errors.ts'
import { openSession } from './open-session.ts'
import { findLimits } from './session.ts'
import { explainNulls } from '../unknown.ts'

type LiveLane = Pick<LaneView, 'model' | 'limits' | 'contextTokens'> & Pick<Lane, 'rounds'>

function explainUnusedKnee({ roundLandsAtTokens }: Advice): string {
  return roundLandsAtTokens === null
    ? ''
    : ` A round leaves about ${formatTokens(roundLandsAtTokens)} tokens, so it cannot keep this session below your knee.`
}

function explainAction({ action, warning }: Advice, ceiling: Ceiling | null, roundCount: number): string {
  if (warning === null) return 'No limit is known for this session, so there is nothing to warn of.'
  if (action === 'run') {
    const next = roundCount >= HANDOFF_AFTER_ROUNDS ? 'write a handoff and start fresh' : 'compact at a pause'
    return `Nothing to do until ${formatTokens(warning.atTokens)} tokens; then ${next}.`
  }
  const limit = ceiling?.source === 'window' ? 'the window is full' : 'auto-compaction fires'
  const ahead = formatTokens(warning.aheadOfTokens)
  const why =
    warning.reason === 'knee'
      ? `Your sessions start to slip at about ${ahead} tokens`
      : `At about ${ahead} tokens ${limit}, perhaps in mid-task`
  return action === 'compact'
    ? `${why}.`
    : `${why}, and this one has had ${countOf(roundCount, 'round')} already.`
}

function explainBasis({ warning }: Advice, ceiling: Ceiling | null, { limits, rounds }: LiveLane): string {
  const handoff =
    rounds.length >= HANDOFF_AFTER_ROUNDS
      ? ` Handing off after ${HANDOFF_AFTER_ROUNDS} rounds is a rule of thumb.`
      : ''
  if (warning?.reason === 'knee') return `The warning comes ahead of your own knee.${handoff}`
  if (ceiling?.source !== 'own-rounds') return limits.basis + handoff
  return `The next round is expected at the median of your ${countOf(ceiling.ownRoundCount, 'automatic round')} with this model.${handoff}`
}

function describeKnee(finding: KneeFinding, ownType: SessionType | null): string {
  if (finding.kind === 'not-enough-data') return 'Too few long sessions to tell'
  if (finding.kind === 'none') return describeNoKnee(finding)
  const { ratio, measure } = finding.cut
  return `${formatRatio(ratio.value)} times the ${MEASURES[measure].many} above it, in ${ownType ?? 'all your'} sessions`
}

export function adviseLive(context: Context, params: SessionParams): LiveAdvice {
  const loaded = openSession(context, params, { hasItems: false })
  const { key, agent } = loaded
  const [main] = loaded.session.lanes
  const [session] = querySessions(context.store, { sessionKeys: [key] })
  if (!main || !session) throw new NotFound('This session has made no request.')
  const lane: LiveLane = {
    model: main.requests.at(-1)?.model ?? null,
    limits: findLimits(context, loaded, main),
    contextTokens: main.requests.map(({ contextTokens }) => contextTokens),
    rounds: main.rounds,
  }
  const sessionType = CALLS.load(context.store, key)?.sessionType ?? null
  const knees = findAgentKnees(context, agent)
  const { finding, isOwn } = kneeForType(knees, sessionType)
  const ceiling = findCeiling(
    { ...lane.limits, peakContextTokens: session.peakContextTokens ?? 0 },
    listAutoRoundTokens(context, agent, lane.model),
  )
  const advice = adviseSession(
    lane,
    ceiling,
    finding,
    finding.kind === 'knee' ? findUsualAfterTokens(context, agent) : null,
  )
  const kneeNote = describeKnee(finding, isOwn ? sessionType : null)
  const figures = {
    action: advice.action,
    reason: explainAction(advice, ceiling, lane.rounds.length) + explainUnusedKnee(advice),
    restsOn: advice.restsOn,
    basis: explainBasis(advice, ceiling, lane),
    contextTokens: advice.contextTokens,
    paceTokens: advice.paceTokens,
    requestsLeft: advice.requestsLeft,
    ceiling: ceiling && { tokens: ceiling.tokens, isWindow: ceiling.source === 'window' },
    warnAtTokens: advice.warning?.atTokens ?? null,
    sessionType,
    kneeTokens: finding.kind === 'knee' ? finding.cut.cutTokens : null,
    kneeNote,
  }
  const noContext = 'No request has recorded its context since the start or the latest round.'
  const noPace =
    advice.paceTokens === null ? 'Too few requests to tell the pace.' : 'The context is not growing.'
  const noCount = advice.contextTokens === null ? noContext : noPace
  const unknown = explainNulls(figures, {
    contextTokens: noContext,
    paceTokens: noPace,
    requestsLeft: ceiling === null ? lane.limits.basis : noCount,
    kneeTokens: `${kneeNote}.`,
  })
  return { ...figures, unknown }
}
