/** A stored lane's limits, from the same evidence and by the same rule as the hook's. */
import { settleLimits } from '@tidemark/advisor/limit'
import { findForcedRounds, type Lane, MAIN_LANE } from '@tidemark/analysis/sessions'
import type { LoadedSession } from '@tidemark/store/sightings'
import { findPastWindow, type LimitEvidence, type Limits, readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { isLive } from '../sessions.ts'
import { readWhatHookWasTold } from '../told-to-hook.ts'
import { listOwnRoundTokens } from './own-limits.ts'

export type LaneEvidence = Omit<
  LimitEvidence,
  'transcriptPath' | 'cwd' | 'clientVersion' | 'recordedWindowTokens'
> & {
  /** Stands in where nothing records the window. */
  assumedWindowTokens?: number
}

/** Only the user's rounds from before `untilMs` are learnt from. */
export function limitsFromEvidence(
  context: Context,
  { agent, sessionId, session, transcripts }: LoadedSession,
  lane: string,
  { assumedWindowTokens, ...evidence }: LaneEvidence,
  untilMs = Infinity,
): Limits {
  const { cwd, clientVersion, windowTokens } = session.metadata
  const told = readWhatHookWasTold(context, sessionId)
  const toldWindowTokens = lane === MAIN_LANE ? told?.windowTokens : null
  const byClient = readerFor(agent).findLimits(
    {
      ...evidence,
      transcriptPath: transcripts[0]?.path ?? '',
      cwd: told?.projectFolder ?? cwd,
      clientVersion,
      modelLimits: lane === MAIN_LANE ? told?.modelLimits : undefined,
      recordedWindowTokens: toldWindowTokens ?? windowTokens ?? assumedWindowTokens ?? null,
    },
    { ...context.environment, variables: told?.variables ?? context.environment.variables },
  )
  const ownRoundTokens = listOwnRoundTokens(context, agent, evidence.model, untilMs)
  return settleLimits(byClient, evidence.peakContextTokens, ownRoundTokens)
}

/** Another machine's settings are not synced, and this one's say nothing of them. */
function limitsElsewhere({ agent, session }: LoadedSession, evidence: LaneEvidence): Limits {
  const { clientVersion, windowTokens } = session.metadata
  const thresholdTokens = evidence.autoRoundTokens.at(-1) ?? null
  return {
    windowTokens: findPastWindow(agent, { ...evidence, clientVersion, recordedWindowTokens: windowTokens }),
    thresholdTokens,
    isEstimated: true,
    basis:
      thresholdTokens === null
        ? 'The settings of its machine are not synced.'
        : 'Taken from its last automatic compaction.',
  }
}

export function findLimits(context: Context, loaded: LoadedSession, lane: Lane): Limits {
  const { requests, rounds } = lane
  const model = requests.findLast((request) => request.model !== null)?.model ?? null
  const isUnderWay = loaded.isHere && lane.lane === MAIN_LANE && isLive(context, loaded.session.metadata)
  // What lies ahead of a live session depends on the model that it has now.
  const start = isUnderWay ? requests.findLastIndex((request) => (request.model ?? model) !== model) + 1 : 0
  const latestTokens = requests.slice(rounds.at(-1)?.requestsBefore).at(-1)?.contextTokens ?? 0
  const evidence = {
    model,
    peakContextTokens: requests
      .slice(start)
      .reduce((peak, { contextTokens }) => Math.max(peak, contextTokens), 0),
    autoRoundTokens: findForcedRounds(rounds.filter(({ requestsBefore }) => requestsBefore > start)).map(
      ({ contextTokens }) => contextTokens,
    ),
    ...(isUnderWay && { liveContextTokens: latestTokens }),
  }
  return loaded.isHere
    ? limitsFromEvidence(context, loaded, lane.lane, evidence)
    : limitsElsewhere(loaded, evidence)
}
