import { priceSpend, type Money, sumMoney } from '@tidemark/analysis/cost'
import { groupBy, sumOf } from '@tidemark/analysis/lists'
import type { DayRow, FlooredFilter, Overview } from '@tidemark/contract/pages/overview'
import { countOf, formatBytes, formatCount, formatMoney, shownUsd } from '@tidemark/contract/words/format'
import { totalOf } from '@tidemark/contract/words/memory'
import {
  countByKind,
  type DailyRounds,
  EVERY_ROW,
  NO_USAGE_TOTAL,
  type Scope,
  type SessionCounts,
  type SessionKind,
  sortSelection,
  sumRoundsByDay,
  sumUsageBy,
  totalUsage,
  type UsageTotal,
} from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { localDay, periodOf } from './dates.ts'
import { allowForHidden, describeNoRounds } from './hidden-rounds.ts'
import { isAllYours } from './machines.ts'
import { loadUnlistedCount, tallyMessages } from './memory/survival.ts'
import { shareOf } from './money.ts'
import { toFoldedScope, toScope } from './scope.ts'
import { endingOfLive, toListedSessions } from './sessions.ts'

function countTriggers(rounds: DailyRounds[]): Pick<DayRow, `${DailyRounds['trigger']}RoundCount`> {
  const count = (wanted: DailyRounds['trigger']): number =>
    sumOf(rounds, ({ trigger, roundCount }) => (trigger === wanted ? roundCount : 0))
  return {
    autoRoundCount: count('auto'),
    manualRoundCount: count('manual'),
    unknownRoundCount: count('unknown'),
  }
}

const sumBill = (rounds: DailyRounds[]): Money => sumMoney(rounds.map(({ bill }) => bill))

function selectDay(startMs: number, { sinceMs = 0, untilMs = Infinity }: Scope): DayRow['filter'] {
  const [day, endMs] = [localDay(startMs), new Date(startMs).setHours(24, 0, 0, 0)]
  return {
    since: sinceMs > startMs ? new Date(sinceMs).toISOString() : day,
    until: untilMs < endMs ? new Date(untilMs - 1).toISOString() : day,
  }
}

function byDay(context: Context, scope: Scope, counts: SessionCounts[], rounds: DailyRounds[]): DayRow[] {
  const sumMetered = (within: Scope): Map<number | null, UsageTotal> =>
    new Map([...sumUsageBy(context, within, 'day')].filter(([, { chargeCount }]) => chargeCount > 0))
  const usage = sumMetered(scope)
  const ofUnmetered =
    counts.some((each) => each.unmeteredCount > 0) && sumMetered({ ...scope, hasUnmetered: true })
  const ofHiding = counts.some((each) => each.hidingCount > 0) && sumMetered({ ...scope, hidesRounds: true })
  const roundsByDay = groupBy(rounds, ({ dayMs }) => dayMs)
  const daysMs = [...new Set([...usage.keys(), ...roundsByDay.keys()])].filter((dayMs) => dayMs !== null)
  return daysMs
    .sort((a, b) => a - b)
    .map((dayMs) => {
      const dayRounds = roundsByDay.get(dayMs) ?? []
      return {
        day: localDay(dayMs),
        filter: selectDay(dayMs, scope),
        ...countTriggers(dayRounds),
        spend: priceSpend(usage.get(dayMs) ?? NO_USAGE_TOTAL, ofUnmetered && ofUnmetered.has(dayMs)),
        bill: allowForHidden(sumBill(dayRounds), ofHiding && ofHiding.has(dayMs)),
      }
    })
}

/** What is unknown is left out of the sentence. */
function describeHarm({ bill, messages }: Omit<Overview, 'headline'>, isYours: boolean): string {
  const parts = [
    shownUsd(bill) !== null && `cost ${bill.isPartial ? 'at least ' : ''}${formatMoney(bill)}`,
    messages.dropped > 0 &&
      `dropped ~${formatCount(messages.dropped)} of ${isYours ? 'your ' : ''}${countOf(totalOf(messages), 'message')}`,
  ].filter(Boolean)
  return parts.length === 0 ? '' : ` Compactions ${parts.join(' and ')}.`
}

function headlineOf(overview: Omit<Overview, 'headline'>, isYours: boolean): string {
  const { sessionCount, belowFloorCount, compacted } = overview
  if (sessionCount + belowFloorCount === 0)
    return overview.automatedCount > 0 ? 'Every session here is automated.' : 'No sessions found.'
  if (sessionCount === 0) {
    const subject =
      belowFloorCount === 1
        ? `${isYours ? 'Your' : 'The'} one session is`
        : `All ${formatCount(belowFloorCount)} sessions are`
    return `${subject} under ${formatBytes(overview.minBytes)}.`
  }
  const sessions = countOf(sessionCount, 'session')
  if (compacted.sessionCount === 0) {
    const elsewhere =
      overview.roundCount > 0
        ? `; subagents and ${overview.automatedCount > 0 ? 'other' : 'smaller'} sessions had ${countOf(overview.roundCount, 'compaction')}`
        : ''
    return `${describeNoRounds({ sessionCount, hidingCount: overview.roundsUnknown.sessionCount })}${elsewhere}.`
  }
  const share = `${formatCount(compacted.sessionCount)} of ${sessions} ${compacted.sessionCount === 1 ? 'was' : 'were'} compacted`
  return `${share}.${describeHarm(overview, isYours)}`
}

export function overview(context: Context, filter: FlooredFilter): Overview {
  const { store } = context
  const scope = toScope(context, filter)
  const kinds = countByKind(store, scope, filter.minBytes, filter.automated === undefined)
  const groupOf = (wanted: SessionKind): Overview['compacted'] => {
    const { sessionCount = 0, medianBytes = null } = kinds.find(({ kind }) => kind === wanted) ?? {}
    return { sessionCount, medianBytes }
  }
  const groups = {
    compacted: groupOf('compacted'),
    neverCompacted: groupOf('never'),
    roundsUnknown: groupOf('unknown'),
  }
  const countAll = (field: 'sessionCount' | 'hidingCount' | 'unmeteredCount'): number =>
    sumOf(kinds, (kind) => kind[field])
  const rounds = sumRoundsByDay(store, scope)
  const spend = priceSpend(totalUsage(context, scope), countAll('unmeteredCount') > 0)
  const bill = allowForHidden(sumBill(rounds), countAll('hidingCount') > 0)
  const live = {
    scope: toFoldedScope(context, filter),
    counted: scope,
    filter: { endedWithinMs: endingOfLive(context) },
  }
  const figures = {
    period: periodOf(kinds, scope),
    minBytes: filter.minBytes,
    sessionCount: sumOf(Object.values(groups), ({ sessionCount }) => sessionCount),
    belowFloorCount: groupOf('small').sessionCount,
    automatedCount: groupOf('automated').sessionCount,
    ...groups,
    noRoundsSentence: describeNoRounds({
      sessionCount: countAll('sessionCount'),
      hidingCount: countAll('hidingCount'),
    }),
    roundCount: sumOf(rounds, ({ roundCount }) => roundCount),
    ...countTriggers(rounds),
    messages: tallyMessages(context, scope),
    unlistedMessageCount: loadUnlistedCount(context, scope),
    spend,
    bill,
    billShare: shareOf(shownUsd(bill), spend.usd),
    days: byDay(context, scope, kinds, rounds),
    live: toListedSessions(
      context,
      sortSelection(context, live, { sort: 'ended', order: 'desc' }, EVERY_ROW),
      scope,
    ),
  }
  return { headline: headlineOf(figures, isAllYours(context, scope)), ...figures }
}
