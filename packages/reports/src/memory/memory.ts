/** What kind of thing survives a round, and three. */
import { clusteredShare } from '@tidemark/analysis/cohorts'
import { AGE_BANDS, type Tally as Counts, FACT_KINDS, LAST_GENERATION } from '@tidemark/analysis/facts'
import type { Filter } from '@tidemark/contract/filter'
import { countOf, formatShare } from '@tidemark/contract/format'
import type { Consequence, FactSelection, Memory, Survival } from '@tidemark/contract/memory'
import { KIND_NAMES, keptShareOf, totalOf } from '@tidemark/contract/memory-words'
import { CONSEQUENCES } from '@tidemark/store/findings/ledger'
import { queryRounds } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { groupBy, sortBy, sumOf } from '../lists.ts'
import { toScope } from '../scope.ts'
import { loadOwners } from './facts.ts'
import { loadSurvival, type OwnedSurvival, sumRepeats, sumTallies, toConsequence } from './survival.ts'

const EXAMPLE_COUNT = 5
const MAX_EXAMPLE_SESSIONS = 200
const MIN_HEADLINE_FACTS = 10
const FIRST_ROUND = { maxGeneration: 1 }
const ORDINALS = ['First round', 'Second round', 'Third round', 'Fourth or later']

function survivalOf(
  rounds: OwnedSurvival[],
  label: string,
  selection: FactSelection,
  countsOf: (round: OwnedSurvival) => Counts | undefined,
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

/** Only what a round passes on, whole or blurred, meets the next, so the shares multiply. */
function byGeneration(rounds: OwnedSurvival[]): Memory['byGeneration'] {
  let reachedShare = 1
  const generations = ORDINALS.map((label, index) => {
    const maxGeneration = index + 1 < LAST_GENERATION ? index + 1 : undefined
    return survivalOf(
      rounds,
      label,
      { minGeneration: index + 1, maxGeneration },
      (round) => round.byGeneration[index],
    )
  })
  return generations.filter(hasFacts).map((survival) => {
    const { tally, selection } = survival
    const keptSoFarShare =
      selection.maxGeneration === undefined ? null : (reachedShare * tally.kept) / totalOf(tally)
    reachedShare *= 1 - tally.lost / totalOf(tally)
    return { ...survival, keptSoFarShare }
  })
}

function byAge(rounds: OwnedSurvival[]): Survival[] {
  return AGE_BANDS.map((minAge, band) => {
    const next = AGE_BANDS[band + 1]
    const label = next === undefined ? `${minAge} or more` : `${minAge} to ${next - 1}`
    return survivalOf(
      rounds,
      label,
      { ...FIRST_ROUND, minAge, maxAge: next && next - 1 },
      (round) => round.byAge[band],
    )
  })
}

function byTrigger(rounds: OwnedSurvival[]): Survival[] {
  return Object.entries({ auto: 'Automatic', manual: 'Manual', unknown: 'Unknown' } as const).map(
    ([name, label]) => {
      const trigger = name as OwnedSurvival['trigger']
      const own = rounds.filter((round) => round.trigger === trigger)
      return survivalOf(own, label, { ...FIRST_ROUND, trigger }, (round) => round.byGeneration[0])
    },
  )
}

function findExamples(context: Context, rounds: OwnedSurvival[]): Consequence[] {
  const telling = rounds.filter(({ consequences }) => consequences.some(({ kind }) => kind !== 'read-again'))
  const latest = sortBy(telling, ({ atMs }) => atMs, 'desc').slice(0, MAX_EXAMPLE_SESSIONS)
  const sessionKeys = latest.map(({ sessionKey }) => sessionKey)
  const [stored, ownerOf] = [
    CONSEQUENCES.query(context.store, { sessionKeys }),
    loadOwners(context, sessionKeys),
  ]
  const examples = latest.flatMap(({ sessionKey, lane, roundNumber }) =>
    (stored.get(sessionKey) ?? [])
      .filter((row) => row.kind !== 'read-again' && row.lane === lane && row.roundNumber === roundNumber)
      .map((row) => toConsequence(context, ownerOf(sessionKey), row)),
  )
  return sortBy(examples, ({ cost }) => cost.usd, 'desc').slice(0, EXAMPLE_COUNT)
}

function headlineOf(memory: Omit<Memory, 'headline'>): string {
  const {
    roundCount,
    pendingRoundCount,
    unreadableRoundCount,
    byKind,
    byGeneration: [first],
  } = memory
  if (roundCount === 0) return 'No session has been compacted, so nothing has been forgotten.'
  if (!first && pendingRoundCount > 0) return 'The rounds are still being analysed.'
  if (!first)
    return unreadableRoundCount > 0
      ? 'These summaries cannot be read, so what they kept is unknown.'
      : 'No fact was found before these rounds.'
  const shareOf = (kind: string): string | null => {
    const tally = byKind.find(({ selection }) => selection.kind === kind)?.tally
    return tally && totalOf(tally) >= MIN_HEADLINE_FACTS ? `~${formatShare(keptShareOf(tally))}` : null
  }
  const [instructions, reasons] = [shareOf('instruction'), shareOf('reason')]
  if (instructions && reasons)
    return `A summary kept ${instructions} of your instructions, and ${reasons} of the reasons behind the work.`
  return `Summaries kept ~${formatShare(keptShareOf(first.tally))} of ${countOf(totalOf(first.tally), 'fact')}.`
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
    pendingRoundCount: Math.max(0, all.length - rounds.length),
    factCount: sumOf(byKind, ({ tally }) => totalOf(tally)),
    byKind: sortBy(byKind.filter(hasFacts), ({ tally }) => keptShareOf(tally), 'desc'),
    byGeneration: byGeneration(rounds),
    byAge: byAge(rounds).filter(hasFacts),
    byTrigger: byTrigger(rounds).filter(hasFacts),
    repeats: sumRepeats(context, rounds),
    examples: findExamples(context, rounds),
  }
  return { ...found, headline: headlineOf(found) }
}
