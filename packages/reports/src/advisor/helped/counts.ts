/** What is known exactly of the time since a change. */
import type { Applied } from '@tidemark/advisor/applied'
import { groupBy, medianOf, sumOf } from '@tidemark/analysis/lists'
import { NOTES_DAYS } from '@tidemark/config/advisor/paths'
import type { ExactCount } from '@tidemark/contract/pages/helped'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import { SURVIVAL } from '@tidemark/store/findings'
import {
  isInScope,
  readFindings,
  queryRoundMarks,
  type RoundMark,
  type Scope,
  scanSessions,
} from '@tidemark/store/queries'
import { modelKeyOf } from '@tidemark/transcripts/claude-code/today'
import type { Context } from '../../context.ts'
import { ADVISED_FIELDS, followAdvice, listNotedIds } from '../past.ts'
import type { Placed } from './sides.ts'

function countThresholdRounds({ model }: Applied, all: RoundMark[]): ExactCount[] {
  const rounds = all.filter((round) => !model || modelKeyOf(round.model) === model)
  const automatic = rounds.filter(({ trigger }) => trigger === 'auto')
  const tokens = medianOf(automatic.map((round) => round.reportedPreTokens ?? round.contextBeforeTokens))
  return [
    {
      label: 'Automatic compactions',
      value: automatic.length,
      note: tokens === null ? '' : `typically at ${formatTokens(tokens)} tokens`,
    },
    {
      label: 'Manual compactions',
      value: rounds.filter(({ trigger }) => trigger === 'manual').length,
      note: '',
    },
  ]
}

function countAdvice(context: Context, sessions: Placed[], rounds: RoundMark[], period: Scope): ExactCount[] {
  const roundsOf = groupBy(rounds, ({ sessionKey }) => sessionKey)
  const keys = new Set(sessions.map(({ key }) => key))
  const given = scanSessions(context.store, { sessionIds: listNotedIds(context) }, ADVISED_FIELDS)
    .filter(({ key }) => keys.has(key))
    .flatMap((session) => followAdvice(context, session, roundsOf.get(session.key) ?? []))
    .filter(({ advice }) => advice.kind !== 'asked' && isInScope({ model: null, atMs: advice.atMs }, period))
  const taken = given.filter(({ response }) => response === 'taken')
  const atPause = new Set(taken.flatMap(({ advice, round }) => (advice.kind === 'pause' ? [round] : [])))
  const unlessUntold = (count: ExactCount): ExactCount =>
    given.some(({ round }) => round?.trigger === 'unknown')
      ? { ...count, value: null, note: 'the agent does not record who started a compaction' }
      : count
  const compacted = sessions.filter(({ key }) => roundsOf.has(key))
  let [handedBackCount, isAnalysed] = [0, true]
  for (const [, survival] of readFindings(context.store, SURVIVAL, compacted)) {
    const within = (survival ?? []).filter((round) => isInScope(round, period))
    handedBackCount += sumOf(within, ({ messages }) => messages.handedBackCount)
    isAnalysed &&= survival !== undefined
  }
  const stoppedCount = given.filter(({ response }) => response === 'stopped').length
  return [
    { label: 'Suggestions made', value: given.length, note: `in ${countOf(sessions.length, 'session')}` },
    unlessUntold({
      label: 'Suggestions followed',
      value: taken.length,
      note: stoppedCount > 0 ? `the session ended after ${stoppedCount} more` : '',
    }),
    unlessUntold({
      label: 'Compactions at a pause',
      value: atPause.size,
      note: `of ${countOf(rounds.length, 'compaction')}`,
    }),
    {
      label: 'Messages handed back',
      value: isAnalysed ? handedBackCount : null,
      note: isAnalysed ? 'yours, which a summary had dropped' : 'the sessions are still being analysed',
    },
  ]
}

/** `covered` may hold sessions from before the change too. Old advice is deleted, so `note` may shorten the period. */
export function countSince(
  context: Context,
  change: Applied,
  covered: Placed[],
): { counts: ExactCount[]; note: string | null } {
  const keptSinceMs = change.kind === 'auto-compact' ? 0 : context.nowMs() - NOTES_DAYS * 86_400_000
  const period = { sinceMs: Math.max(change.fromMs, keptSinceMs), untilMs: change.toMs }
  const kept = `The advisor's notes are kept for ${NOTES_DAYS} days`
  if (period.sinceMs > period.untilMs)
    return { counts: [], note: `${kept}, so its suggestions are not recorded.` }
  const sessions = covered.filter(
    ({ startedAtMs, endedAtMs }) => endedAtMs >= period.sinceMs && startedAtMs < period.untilMs,
  )
  const keys = new Set(sessions.map(({ key }) => key))
  const rounds = queryRoundMarks(context.store, period).filter(({ sessionKey }) => keys.has(sessionKey))
  if (change.kind === 'auto-compact') return { counts: countThresholdRounds(change, rounds), note: null }
  return {
    counts: countAdvice(context, sessions, rounds, period),
    note: period.sinceMs > change.fromMs ? `${kept}, so the counts cover only those.` : null,
  }
}
