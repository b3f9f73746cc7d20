/** What the advisor would have said in past sessions, beside two simple rules. */
import type { LaneScore, Tally } from '@tidemark/advisor/backtest/score'
import { sumOf } from '@tidemark/analysis/lists'
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import type { BacktestQuery } from '@tidemark/contract/pages/advisor'
import { DEFAULT_BACKTEST_SESSIONS } from '@tidemark/contract/pages/limits'
import type { Backtest, StrategyScore } from '@tidemark/contract/v1/commands'
import type { Strategy } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import { sessionState } from '@tidemark/store/derived'
import type { Context } from '../context.ts'
import { HOUR_MS, periodOf } from '../dates.ts'
import { shareOf } from '../money.ts'
import { openSession } from '../open-session.ts'
import { createMemory } from '../remember.ts'
import { toFoldedScope } from '../scope.ts'
import { type Replayed, replaySession } from './replay.ts'
import { listAdvisedSessions } from './sessions.ts'
import { loadSettings, toCommand, withTrial } from './settings.ts'

const LISTED_SESSIONS = 5

const TALLIES: [Strategy, (score: LaneScore) => Tally][] = [
  ['advisor', (score) => score.advisor],
  ['every-50-calls', (score) => score.everyFiftyCalls],
  ['window-80-percent', (score) => score.atWindowShare],
]

/** Replaying takes seconds, and the page asks again whenever any session changes. */
const remember = createMemory<Replayed>(1000)

function toScore(
  strategy: Strategy,
  tallies: Tally[],
  autoRoundCount: number,
  activeHours: number,
): StrategyScore {
  const sum = (field: keyof Tally): number => sumOf(tallies, (tally) => tally[field])
  return {
    strategy,
    suggestionCount: sum('suggestionCount'),
    // Minutes of work give no hourly rate.
    suggestionsPerHour: activeHours < 1 ? null : sum('suggestionCount') / activeHours,
    mostPerSegment: tallies.reduce((most, { mostPerSegment }) => Math.max(most, mostPerSegment), 0),
    precededRoundCount: sum('precededRoundCount'),
    precededShare: shareOf(sum('precededRoundCount'), autoRoundCount),
    judgedCount: sum('judgedCount'),
    midTaskShare: shareOf(sum('midTaskCount'), sum('judgedCount')),
    sameWorkShare: shareOf(sum('sameWorkCount'), sum('judgedCount')),
  }
}

function headlineOf(
  sessionCount: number,
  autoRoundCount: number,
  { suggestionCount, precededRoundCount }: StrategyScore,
): string {
  if (sessionCount === 0) return 'There is no session to replay.'
  if (autoRoundCount > 0)
    return `The advisor would have suggested a pause ahead of ${formatCount(precededRoundCount)} of ${countOf(autoRoundCount, 'automatic compaction')}.`
  const said = suggestionCount === 0 ? 'stayed quiet' : `made ${countOf(suggestionCount, 'suggestion')}`
  return `No compaction in ${countOf(sessionCount, 'session')} is known to be automatic; the advisor would have ${said}.`
}

/** Those that would be replayed too, if automated sessions were included. */
export function countFolded(context: Context, filter: Filter): number {
  if (filter.automated) return 0
  return listAdvisedSessions(context, toFoldedScope(context, { ...filter, automated: 'only' })).length
}

export function backtest(context: Context, query: BacktestQuery): Backtest {
  const scope = toFoldedScope(context, query)
  const matching = listAdvisedSessions(context, scope)
  // Of a session that went on elsewhere, this machine lacks the later text.
  const latest = matching
    .slice(0, query.sessions ?? DEFAULT_BACKTEST_SESSIONS)
    .filter(
      (each) => each.machineId === null || !openSession(context, each, { hasItems: false }).fullerElsewhere,
    )

  const byProject = new Map<string | null, AdvisorSettings>()
  const settingsOf = (project: string | null): AdvisorSettings => {
    const settings = byProject.get(project) ?? withTrial(loadSettings(context, project).settings, query)
    byProject.set(project, settings)
    return settings
  }
  const replays = latest.map((session) => {
    const settings = settingsOf(session.project)
    const replay = (): Replayed => replaySession(context, openSession(context, session), settings)
    return {
      session,
      ...remember(context.store, [session.key, sessionState(context.store, session.key), settings], replay),
    }
  })

  const autoRoundCount = sumOf(replays, ({ score }) => score.autoRoundCount)
  const activeHours = sumOf(replays, ({ score }) => score.activeMs) / HOUR_MS
  const scores = TALLIES.map(([strategy, tallyOf]) =>
    toScore(
      strategy,
      replays.map(({ score }) => tallyOf(score)),
      autoRoundCount,
      activeHours,
    ),
  )
  const countAdvice = (wanted: string): number =>
    sumOf(replays, ({ advice }) => advice.filter(({ kind }) => kind === wanted).length)
  const projects = [...byProject.keys()]
  const { threshold, strict, minIntervalSeconds } = settingsOf(
    projects.length === 1 ? (projects[0] ?? null) : null,
  )
  return {
    headline: scores[0] ? headlineOf(replays.length, autoRoundCount, scores[0]) : '',
    period: periodOf(latest, scope),
    sessionCount: replays.length,
    olderSessionCount: matching.length - latest.length,
    activeHours,
    autoRoundCount,
    pausedRoundCount: sumOf(replays, ({ score }) => score.pausedRoundCount),
    warnedRoundCount: sumOf(replays, ({ score }) => score.warnedRoundCount),
    overflowWarningCount: countAdvice('overflow'),
    coldCacheWarningCount: countAdvice('cold-cache'),
    scores,
    settings: { threshold, strict, minIntervalSeconds },
    paste: toCommand(query),
    sessions: replays
      .map(({ session: { agent, sessionId, title, project }, score }) => {
        const { precededRoundCount, suggestionCount } = score.advisor
        return {
          agent,
          sessionId,
          title,
          project,
          autoRoundCount: score.autoRoundCount,
          precededRoundCount,
          suggestionCount,
        }
      })
      .filter((row) => row.autoRoundCount + row.suggestionCount > 0)
      .sort((a, b) => b.autoRoundCount - a.autoRoundCount || b.suggestionCount - a.suggestionCount)
      .slice(0, LISTED_SESSIONS),
  }
}
