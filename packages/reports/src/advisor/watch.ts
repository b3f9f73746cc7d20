/** A live session as the advisor sees it, from the index and the hook's notes. */
import { type Decision, decide } from '@tidemark/advisor/decide'
import { applyEvent } from '@tidemark/advisor/fold'
import { type Note, toNotes } from '@tidemark/advisor/notes'
import * as words from '@tidemark/advisor/words'
import { startWork, type Work } from '@tidemark/advisor/work'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import { readJsonLines } from '@tidemark/config/advisor/files'
import { notesPath } from '@tidemark/config/advisor/paths'
import type { WatchedSession } from '@tidemark/contract/advisor'
import type { LoadedSession } from '@tidemark/store/load-session'
import type { StoredSession } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { openSession } from '../session/open-session.ts'
import { findLimits } from '../session/session.ts'
import { readFigures } from './figures.ts'
import { mainEventsOf } from './replay.ts'
import { createSessionMemory } from './session-memory.ts'
import { loadSettings } from './settings.ts'

type Folded = { work: Work; limits: { windowTokens: number | null; thresholdTokens: number | null } }

const remember = createSessionMemory<Folded>()

export function readNotes({ dataDir }: Context, sessionId: string): Note[] {
  return toNotes(readJsonLines(notesPath(dataDir, sessionId)))
}

function lookAt(
  context: Context,
  session: Pick<LoadedSession, 'key' | 'agent' | 'sessionId'>,
  project: string | null,
): Decision {
  const { settings } = loadSettings(context, project)
  const { work, limits } = remember(context.store, session, settings, () => {
    const loaded = openSession(context, session)
    const lane = loaded.session.lanes.find((each) => each.lane === MAIN_LANE)
    const folded = startWork()
    for (const event of mainEventsOf(loaded))
      applyEvent(folded, event, { settings, cwd: loaded.session.metadata.cwd })
    return {
      work: folded,
      limits: lane ? findLimits(context, loaded, lane) : { windowTokens: null, thresholdTokens: null },
    }
  })
  const surroundings = { nowMs: context.nowMs(), settings, limits, figures: readFigures(context) }
  return decide(work, readNotes(context, session.sessionId), 'look', surroundings)
}

export function watchSession(context: Context, session: StoredSession): WatchedSession {
  const { agent, sessionId, title, project } = session
  const decision = lookAt(context, session, project)
  const { gauge, quiet, prices } = decision
  const isDue = words.urgencyOf(decision) === 'now'
  const quietReasons = quiet.map((each) => words.describeQuiet(each, decision))
  return {
    agent,
    sessionId,
    title,
    project,
    isDue,
    verdict: words.describeVerdict(decision),
    whyNow: isDue ? words.listWhyNow(decision) : [],
    quietBecause: quietReasons,
    count: gauge.count,
    threshold: gauge.threshold < 0 ? null : gauge.threshold,
    adjustments: words.listAdjustments(gauge),
    contextTokens: gauge.contextTokens,
    ceilingTokens: gauge.ceilingTokens,
    roundCount: gauge.roundCount,
    boundaryCount: gauge.boundaryCount,
    recentCalls: gauge.recentCalls,
    activity: words.describeTotals(gauge),
    prices: prices && words.describePrices(prices),
  }
}
