/** The Advisor page, but for its backtest. */
import { existsSync } from 'node:fs'
import { describeProblem } from '@tidemark/config/advisor/load'
import { sessionsFolder } from '@tidemark/config/advisor/paths'
import type { AdvisorView, WatchedSession } from '@tidemark/contract/pages/advisor'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { Context } from '../context.ts'
import { toFoldedScope } from '../scope.ts'
import { isLive } from '../sessions.ts'
import { listPastAdvice } from './past.ts'
import { listAdvisedSessions } from './sessions.ts'
import { listCompactWindows, listSettings, loadSettings } from './settings.ts'
import { MOST_WATCHED, watchSession } from './watch.ts'

function headlineOf(live: WatchedSession[], hasHookRun: boolean): string {
  const [first] = live
  if (!first)
    return hasHookRun
      ? 'No session is live, so there is nothing to do now.'
      : 'Install the advisor, and it tells you when to compact.'
  if (live.length === 1) return `Your live session: ${first.verdict}.`
  const dueCount = live.filter(({ isDue }) => isDue).length
  const sessions = countOf(live.length, 'live session')
  if (dueCount === 0)
    return `${live.length === 2 ? 'Neither' : 'None'} of your ${sessions} is at a good moment to compact.`
  return `Now is the moment to act in ${formatCount(dueCount)} of your ${sessions}.`
}

export function viewAdvisor(context: Context, filter: Filter): AdvisorView {
  const sessions = listAdvisedSessions(context, toFoldedScope(context, filter))
  const live = sessions
    .filter((session) => isLive(context, session))
    .slice(0, MOST_WATCHED)
    .map((session) => watchSession(context, session))
  const settingsProject = (live[0] ?? (filter.project ? sessions[0] : undefined))?.project ?? null
  const resolved = loadSettings(context, settingsProject)
  const hasHookRun = existsSync(sessionsFolder(context.dataDir))
  return {
    headline: headlineOf(live, hasHookRun),
    hasHookRun,
    live,
    past: listPastAdvice(context, sessions),
    settingsProject,
    settings: [...listCompactWindows(context, settingsProject), ...listSettings(resolved)],
    problems: resolved.problems.map(describeProblem),
  }
}
