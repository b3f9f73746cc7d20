/** The Advisor page, but for its backtest. */
import { describeProblem } from '@tidemark/config/advisor/load'
import type { AdvisorView, WatchedSession } from '@tidemark/contract/pages/advisor'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import { hasPulledSessions, type StoredSession } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { toFoldedScope } from '../scope.ts'
import { isLive } from '../sessions.ts'
import { keepUnhooked } from '../told-to-hook.ts'
import { listPastAdvice } from './past.ts'
import { listAdvisedSessions } from './sessions.ts'
import { listClientSettings, listSettings, loadSettings } from './settings.ts'
import { MOST_WATCHED, watchSession } from './watch.ts'

/** Counted back from the latest session, so that an agent that was tried once does not ask for the hook for ever. */
const IN_USE_MS = 30 * 86_400_000

/** `sessions` come latest first. */
function listAgentsInUse(sessions: StoredSession[]): string[] {
  const sinceMs = (sessions[0]?.endedAtMs ?? 0) - IN_USE_MS
  return [
    ...new Set(sessions.filter(({ endedAtMs }) => (endedAtMs ?? 0) >= sinceMs).map(({ agent }) => agent)),
  ]
}

const NONE_HERE = 'The advisor works on this machine’s sessions, and none of these is one.'

function headlineOf(live: WatchedSession[], lacksHook: boolean): string {
  const [first] = live
  if (!first)
    return lacksHook
      ? 'Install the advisor, and it tells you when to compact.'
      : 'No session is live, so there is nothing to do now.'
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
    .filter((session) => session.machineId === null && isLive(context, session))
    .slice(0, MOST_WATCHED)
    .map((session) => watchSession(context, session))
  const settingsProject = (live[0] ?? (filter.project ? sessions[0] : undefined))?.project ?? null
  const resolved = loadSettings(context, settingsProject)
  const agents = listAgentsInUse(sessions)
  const unhooked = keepUnhooked(context, agents)
  const isAllElsewhere = sessions.length === 0 && hasPulledSessions(context.store)
  return {
    isAllElsewhere,
    headline: isAllElsewhere
      ? NONE_HERE
      : headlineOf(live, agents.length > 0 && unhooked.length === agents.length),
    unhookedAgents: unhooked.map((agent) => ({ agent, name: readerFor(agent).name })),
    live,
    past: listPastAdvice(context, sessions),
    settingsProject,
    settings: [...listClientSettings(context, agents, settingsProject), ...listSettings(resolved)],
    problems: resolved.problems.map(describeProblem),
  }
}
