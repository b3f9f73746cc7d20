/** A live session as the advisor sees it, from the index and the hook's notes. */
import { decide } from '@tidemark/advisor/decide'
import { applyEvent } from '@tidemark/advisor/fold'
import { type LogEntry as Note, toLogEntries as toNotes } from '@tidemark/advisor/log'
import * as words from '@tidemark/advisor/words'
import { startWork, type Work } from '@tidemark/advisor/work'
import { readJsonLines } from '@tidemark/config/advisor/files'
import { notesPath } from '@tidemark/config/advisor/paths'
import type { WatchedSession } from '@tidemark/contract/pages/advisor'
import type { SessionParams } from '@tidemark/contract/pages/common'
import { sessionState } from '@tidemark/store/derived'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import type { LoadedSession } from '@tidemark/store/sightings'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { NotFound } from '../errors.ts'
import { findKey, openText } from '../open-session.ts'
import { createMemory } from '../remember.ts'
import { shareFigures } from './figures.ts'
import { findLimits } from './limits.ts'
import { mainEventsOf } from './replay.ts'
import { loadSettings } from './settings.ts'

export const MOST_WATCHED = 10

const remember = createMemory<Work>(MOST_WATCHED)

export function readNotes({ dataDir }: Context, sessionId: string): Note[] {
  return toNotes(readJsonLines(notesPath(dataDir, sessionId)))
}

export function watchSession(context: Context, session: StoredSession): WatchedSession {
  const { agent, sessionId, title, project } = session
  const { settings } = loadSettings(context, project)
  let loaded: LoadedSession | undefined
  const work = remember(
    context.store,
    [session.key, sessionState(context.store, session.key), settings],
    () => {
      loaded = openText(context, session)
      const folded = startWork()
      for (const event of mainEventsOf(loaded))
        applyEvent(folded, event, { settings, cwd: loaded.session.metadata.cwd })
      return folded
    },
  )
  // The limits are not remembered, since the client's settings change while the session stands still.
  const outline = loaded ?? openText(context, session, { hasItems: false })
  const [lane] = outline.session.lanes
  if (!lane) throw new NotFound('This session has made no request.')
  const limits = findLimits(context, outline, lane)
  const surroundings = { nowMs: context.nowMs(), settings, limits, figures: shareFigures(context, agent) }
  const decision = decide(work, readNotes(context, sessionId), 'look', surroundings)
  const { measures: gauge, quiet, prices } = decision
  const isDue = words.urgencyOf(decision) === 'now'
  const quietReasons = quiet.map((each) => words.describeQuiet(each, decision))
  const action = words.urgencyOf(decision) && decision.action
  const { compact, clear } = readerFor(agent).commands
  return {
    agent,
    sessionId,
    title,
    project,
    isDue,
    action,
    command: action && (action === 'compact' ? compact : clear),
    verdict: words.describeVerdict(decision),
    reason: words.explainVerdict(decision),
    whyNow: isDue ? words.listWhyNow(decision) : [],
    quietBecause: quietReasons,
    count: gauge.count,
    threshold: gauge.threshold < 0 ? null : gauge.threshold,
    adjustments: words.listAdjustments(gauge),
    contextTokens: gauge.contextTokens,
    ceilingTokens: gauge.ceilingTokens,
    isCeilingWindow: gauge.isCeilingWindow,
    requestsLeft: gauge.requestsLeft,
    roundCount: gauge.roundCount,
    boundaryCount: gauge.boundaryCount,
    recentCalls: gauge.recentCalls,
    activity: words.describeTotals(gauge),
    prices: prices && words.describePrices(prices),
  }
}

export function viewWatched(context: Context, params: SessionParams): WatchedSession {
  const [session] = querySessions(context.store, { sessionKeys: [findKey(context, params)] })
  if (!session) throw new NotFound('This session has made no request.')
  return watchSession(context, session)
}
