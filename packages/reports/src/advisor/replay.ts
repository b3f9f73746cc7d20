/** One stored session, as the advisor would have lived through it. */
import { type Replay, replayLane } from '@tidemark/advisor/backtest/replay'
import { type LaneScore, scoreLane } from '@tidemark/advisor/backtest/score'
import { type StoredEvent, toLaneEvents } from '@tidemark/advisor/lane-events'
import { describeOccasion } from '@tidemark/advisor/words'
import { limitEvidence, type Work } from '@tidemark/advisor/work'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import type { ReplayedAdvice, Trial } from '@tidemark/contract/pages/advisor'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { LoadedSession } from '@tidemark/store/sightings'
import { type Limits, readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { openText } from '../open-session.ts'
import { limitsFromEvidence } from './limits.ts'
import { loadSettings, withTrial } from './settings.ts'

/** The client tells the hook the window, and most transcripts do not. Where no limit is known, it is the usual one. */
const USUAL_WINDOW_TOKENS = 200_000
/** Finding the limits reads settings files, so it is done again only when the peak has grown this much. */
const PEAK_STEP_TOKENS = 10_000

export type Replayed = { advice: Replay['advice']; score: LaneScore }

export function mainEventsOf({ session }: LoadedSession): StoredEvent[] {
  const lane = session.lanes.find((each) => each.lane === MAIN_LANE)
  return lane ? toLaneEvents(lane) : []
}

/** From the evidence so far and from earlier sessions, never from the whole lane. */
function limitFinder(context: Context, loaded: LoadedSession): (work: Work) => Limits {
  const known = new Map<string, Limits>()
  const find = (work: Work, assumedWindowTokens?: number): Limits =>
    limitsFromEvidence(
      context,
      loaded,
      MAIN_LANE,
      { ...limitEvidence(work), assumedWindowTokens },
      work.lastAtMs ?? 0,
    )
  return (work) => {
    const key = `${work.model} ${work.roundCount} ${Math.ceil(work.peakContextTokens / PEAK_STEP_TOKENS)}`
    let limits = known.get(key) ?? find(work)
    if (!known.has(key) && limits.windowTokens === null) {
      const usual = find(work, USUAL_WINDOW_TOKENS)
      limits = limits.thresholdTokens === null ? usual : { ...limits, windowTokens: usual.windowTokens }
    }
    known.set(key, limits)
    return limits
  }
}

export function replaySession(context: Context, loaded: LoadedSession, settings: AdvisorSettings): Replayed {
  const events = mainEventsOf(loaded)
  const replay = replayLane(
    events,
    { settings, cwd: loaded.session.metadata.cwd },
    limitFinder(context, loaded),
    readerFor(loaded.agent).messageEvents,
  )
  return { advice: replay.advice, score: scoreLane(events, replay) }
}

export function viewReplayedAdvice(context: Context, query: SessionParams & Trial): ReplayedAdvice {
  const loaded = openText(context, query)
  const { settings } = loadSettings(context, loaded.session.metadata.cwd)
  const { advice } = replaySession(context, loaded, withTrial(settings, query))
  return {
    items: advice.map(({ kind, action, boundary, requestCount, contextTokens }) => ({
      kind,
      requestIndex: Math.max(0, requestCount - 1),
      contextTokens: contextTokens ?? 0,
      // A boundary's name is the user's own text.
      text: `${action === 'compact' ? 'Compact' : 'Hand off'}: ${describeOccasion({ kind, boundary: boundary && { kind: boundary.kind } })}`,
    })),
  }
}
