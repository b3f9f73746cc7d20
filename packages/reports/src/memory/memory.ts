/** What kind of thing survives a round, and three. */
import { clusteredShare } from '@tidemark/analysis/compare'
import { groupBy, sortBy } from '@tidemark/analysis/lists'
import { type FateCounts, LAST_GENERATION } from '@tidemark/analysis/memory'
import type { FactSelection, Memory, Survival } from '@tidemark/contract/pages/memory'
import { FACT_KINDS } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount, formatShare } from '@tidemark/contract/words/format'
import { KIND_NAMES, keptShareOf, totalOf } from '@tidemark/contract/words/memory'
import { countSessions, queryRounds, type SessionCounts } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { describeNoRounds } from '../hidden-rounds.ts'
import { isAllYours } from '../machines.ts'
import { toScope } from '../scope.ts'
import { countUnlisted, loadSurvival, type OwnedSurvival, sumRepeats, sumTallies } from './survival.ts'

const FIRST_ROUND = { maxGeneration: 1 }
const ORDINALS = ['First compaction', 'Second compaction', 'Third compaction', 'Fourth or later']

function survivalOf(
  rounds: OwnedSurvival[],
  label: string,
  selection: FactSelection,
  countsOf: (round: OwnedSurvival) => FateCounts | undefined,
): Survival {
  const counted = rounds.filter((round) => countsOf(round)?.some((count) => count > 0))
  const bySession = [...groupBy(counted, ({ sessionKey }) => sessionKey).values()].map((own) =>
    sumTallies(own.map(countsOf)),
  )
  return {
    label,
    selection,
    tally: sumTallies(counted.map(countsOf)),
    roundCount: counted.length,
    interval: clusteredShare(bySession.map((tally) => ({ count: tally.kept, total: totalOf(tally) }))),
  }
}

const hasFacts = ({ tally }: Survival): boolean => totalOf(tally) > 0

function byGeneration(rounds: OwnedSurvival[]): Survival[] {
  return ORDINALS.map((label, index) => {
    const maxGeneration = index + 1 < LAST_GENERATION ? index + 1 : undefined
    return survivalOf(
      rounds,
      label,
      { minGeneration: index + 1, maxGeneration },
      (round) => round.byGeneration[index],
    )
  })
}

/** Always of the user's messages, so that it means one thing under every filter. */
function headlineOf(
  {
    roundCount,
    pendingRoundCount,
    unreadableRoundCount,
    keptListRoundCount,
    byKind,
  }: Omit<Memory, 'headline'>,
  sessions: SessionCounts,
  unlistedCount: number,
  isYours: boolean,
): string {
  const tally = byKind.find(({ selection }) => selection.kind === 'instruction')?.tally
  const doubt = unlistedCount === 0 ? '' : ` ${formatCount(unlistedCount)} may be gone by now.`
  if (tally?.dropped === 0 && doubt)
    return `Compactions kept ~${formatCount(tally.kept)} of ${isYours ? 'your' : 'the'} messages.${doubt}`
  if (tally)
    return `${keptListRoundCount > 0 ? 'Compactions' : 'Summaries'} kept ~${formatCount(tally.kept)} of ${isYours ? 'your ' : ''}${countOf(totalOf(tally), 'message')} (~${formatShare(keptShareOf(tally))}).${doubt}`
  if (roundCount === 0 && sessions.hidingCount > 0) return `${describeNoRounds(sessions)}.`
  if (roundCount === 0) return 'No session has been compacted, so nothing has been forgotten.'
  if (pendingRoundCount > 0) return 'The compactions are still being analysed.'
  return unreadableRoundCount === roundCount
    ? 'These summaries cannot be read, so what they kept is unknown.'
    : `No message ${isYours ? 'of yours ' : ''}could be checked against these summaries.`
}

export function memory(context: Context, filter: Filter): Memory {
  const scope = toScope(context, filter)
  const rounds = loadSurvival(context, scope)
  const all = queryRounds(context.store, scope)
  const timed = all.filter(({ atMs }) => atMs !== null)
  const [from, to] = [toInstant(timed[0]?.atMs ?? null), toInstant(timed.at(-1)?.atMs ?? null)]
  const byKind = FACT_KINDS.map((kind) =>
    survivalOf(rounds, KIND_NAMES[kind][1], { ...FIRST_ROUND, kind }, (round) => round.byKind[kind]),
  )
  const found = {
    period: from && to ? { from, to } : null,
    roundCount: all.length,
    unreadableRoundCount: rounds.filter(({ isReadable }) => !isReadable).length,
    keptListRoundCount: rounds.filter(({ isByKeptList }) => isByKeptList).length,
    pendingRoundCount: Math.max(0, all.length - rounds.length),
    byKind: sortBy(byKind.filter(hasFacts), ({ tally }) => keptShareOf(tally), 'desc'),
    byGeneration: byGeneration(rounds).filter(hasFacts),
    repeats: sumRepeats(context, rounds),
  }
  return {
    ...found,
    headline: headlineOf(
      found,
      countSessions(context.store, scope),
      countUnlisted(rounds),
      isAllYours(context, scope),
    ),
  }
}
