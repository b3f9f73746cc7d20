import type { DayRow, FlooredFilter, Overview } from '@tidemark/contract/pages/overview'
import { countOf, formatBytes, formatCount, formatMoney, shownUsd } from '@tidemark/contract/words/format'
import { totalOf } from '@tidemark/contract/words/memory'
import { queryUsage, type Scope, type StoredSession, type StoredUsage } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { sumBills } from './cost/bills.ts'
import { dayFinder, parseSpan, periodOf } from './dates.ts'
import { allowForHidden, describeNoRounds } from './hidden-rounds.ts'
import { groupBy, sortBy } from './lists.ts'
import { medianOf } from './median.ts'
import { tallyMessages } from './memory/survival.ts'
import { priceSpend, shareOf } from './money.ts'
import { loadRounds, type OwnedRound } from './rounds.ts'
import { isUnfolded, toScope } from './scope.ts'
import { loadSessionParts } from './session-parts.ts'
import { isLive, toListedSessions } from './sessions.ts'

function countTriggers(rounds: OwnedRound[]): Pick<DayRow, `${OwnedRound['trigger']}RoundCount`> {
  const count = (wanted: OwnedRound['trigger']): number =>
    rounds.filter(({ trigger }) => trigger === wanted).length
  return {
    autoRoundCount: count('auto'),
    manualRoundCount: count('manual'),
    unknownRoundCount: count('unknown'),
  }
}

function selectDay(day: string, { sinceMs = 0, untilMs = Infinity }: Scope, nowMs: number): DayRow['filter'] {
  const { startMs, endMs } = parseSpan('day', day, nowMs)
  return {
    since: sinceMs > startMs ? new Date(sinceMs).toISOString() : day,
    until: untilMs < endMs ? new Date(untilMs - 1).toISOString() : day,
  }
}

function byDay(
  context: Context,
  scope: Scope,
  sessions: StoredSession[],
  sums: StoredUsage[],
  rounds: OwnedRound[],
): DayRow[] {
  const findDay = dayFinder()
  const dayOf = ({ atMs }: { atMs: number | null }): string | null => findDay(atMs)
  const [sumsByDay, roundsByDay] = [groupBy(sums, dayOf), groupBy(rounds, dayOf)]
  const days = [...new Set([...sumsByDay.keys(), ...roundsByDay.keys()])].filter((day) => day !== null).sort()
  const sessionOf = new Map(sessions.map((session) => [session.key, session]))
  return days.map((day) => {
    const [daySums, dayRounds] = [sumsByDay.get(day) ?? [], roundsByDay.get(day) ?? []]
    const spenders = daySums.flatMap(({ sessionKey }) => sessionOf.get(sessionKey) ?? [])
    return {
      day,
      filter: selectDay(day, scope, context.nowMs()),
      ...countTriggers(dayRounds),
      spend: priceSpend(context, daySums, spenders),
      bill: allowForHidden(sumBills(dayRounds).bill, spenders),
    }
  })
}

/** What is unknown is left out of the sentence. */
function describeHarm({ bill, messages }: Omit<Overview, 'headline'>): string {
  const parts = [
    shownUsd(bill) !== null && `cost ${bill.isPartial ? 'at least ' : ''}${formatMoney(bill)}`,
    messages.dropped > 0 &&
      `dropped ~${formatCount(messages.dropped)} of your ${countOf(totalOf(messages), 'message')}`,
  ].filter(Boolean)
  return parts.length === 0 ? '' : ` Compactions ${parts.join(' and ')}.`
}

function headlineOf(overview: Omit<Overview, 'headline'>, counted: StoredSession[]): string {
  const { sessionCount, belowFloorCount, compacted } = overview
  if (sessionCount + belowFloorCount === 0)
    return overview.automatedCount > 0 ? 'Every session here is automated.' : 'No sessions found.'
  if (sessionCount === 0) {
    const subject =
      belowFloorCount === 1 ? 'Your one session is' : `All ${formatCount(belowFloorCount)} sessions are`
    return `${subject} under ${formatBytes(overview.minBytes)}.`
  }
  const sessions = countOf(sessionCount, 'session')
  if (compacted.sessionCount === 0) {
    const elsewhere =
      overview.roundCount > 0
        ? `; subagents and ${overview.automatedCount > 0 ? 'other' : 'smaller'} sessions had ${countOf(overview.roundCount, 'compaction')}`
        : ''
    return `${describeNoRounds(counted)}${elsewhere}.`
  }
  const share = `${formatCount(compacted.sessionCount)} of ${sessions} ${compacted.sessionCount === 1 ? 'was' : 'were'} compacted`
  return `${share}.${describeHarm(overview)}`
}

function describeGroup(sessions: StoredSession[]): Overview['compacted'] {
  return { sessionCount: sessions.length, medianBytes: medianOf(sessions.map(({ bytes }) => bytes)) }
}

export function overview(context: Context, filter: FlooredFilter): Overview {
  const scope = toScope(context, filter)
  const allSessions = loadSessionParts(context, scope)
  const unfolded = allSessions.filter((session) => isUnfolded(filter, session))
  const sessions = unfolded.filter(({ bytes }) => bytes >= filter.minBytes)
  const compacted = sessions.filter(({ mainRoundCount }) => mainRoundCount > 0)
  const rounds = loadRounds(context, scope)
  const sums = queryUsage(context.store, scope)
  const spend = priceSpend(context, sums, allSessions)
  const bill = allowForHidden(sumBills(rounds).bill, allSessions)
  const live = unfolded.filter((session) => isLive(context, session))
  const figures = {
    period: periodOf(allSessions, scope),
    minBytes: filter.minBytes,
    sessionCount: sessions.length,
    belowFloorCount: unfolded.length - sessions.length,
    automatedCount: allSessions.length - unfolded.length,
    compacted: describeGroup(compacted),
    neverCompacted: describeGroup(
      sessions.filter(({ mainRoundCount, hidesRounds }) => mainRoundCount === 0 && !hidesRounds),
    ),
    roundsUnknown: describeGroup(sessions.filter(({ hidesRounds }) => hidesRounds)),
    noRoundsSentence: describeNoRounds(allSessions),
    roundCount: rounds.length,
    ...countTriggers(rounds),
    messages: tallyMessages(context, scope),
    spend,
    bill,
    billShare: shareOf(shownUsd(bill), spend.usd),
    days: byDay(context, scope, allSessions, sums, rounds),
    live: toListedSessions(
      context,
      sortBy(live, ({ endedAtMs }) => endedAtMs, 'desc'),
      scope,
    ),
  }
  return { headline: headlineOf(figures, sessions), ...figures }
}
