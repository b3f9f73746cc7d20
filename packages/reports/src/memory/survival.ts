/** Adding up the survival of rounds. */

import { asEstimate, priceCharges, sumMoney } from '@tidemark/analysis/cost'
import { sumOf } from '@tidemark/analysis/lists'
import type { ConsequenceRow, FateCounts, RoundSurvival } from '@tidemark/analysis/memory'
import type { Consequence, Quoted, Repeats, Tally } from '@tidemark/contract/pages/memory'
import { CONSEQUENCE_KINDS } from '@tidemark/contract/v1/enums'
import { SURVIVAL } from '@tidemark/store/findings'
import { countRounds, isInScope, queryFindings, type Scope } from '@tidemark/store/queries'
import { explainGap, READERS } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'

export type OwnedSurvival = RoundSurvival & { sessionKey: number }

export function loadSurvival({ store }: Context, scope: Scope): OwnedSurvival[] {
  return Array.from(queryFindings(store, SURVIVAL, { ...scope, hasRounds: true })).flatMap(
    ([sessionKey, rounds]) =>
      rounds.filter((round) => isInScope(round, scope)).map((round) => Object.assign(round, { sessionKey })),
  )
}

export function sumTallies(tallies: (FateCounts | undefined)[]): Tally {
  const sumAt = (index: number): number => sumOf(tallies, (counts) => counts?.[index] ?? 0)
  return { kept: sumAt(0), dropped: sumAt(1) + sumAt(2) }
}

/** The user's messages, each at its first round. */
export function tallyMessages(context: Context, scope: Scope): Tally {
  const { keptMessageCount, droppedMessageCount } = countRounds(context.store, scope)
  return { kept: keptMessageCount, dropped: droppedMessageCount }
}

/** The user's messages that did not stay word for word, beside a summary that cannot be read. */
export function countUnlisted(rounds: RoundSurvival[]): number {
  return sumOf(rounds, ({ isByKeptList, messages }) => (isByKeptList ? messages.unknownCount : 0))
}

/** It loads only the rounds of agents whose summaries can be unreadable. */
export function loadUnlistedCount(context: Context, scope: Scope): number {
  const agents = READERS.map(({ agent }) => agent).filter(
    (agent) => explainGap(agent, 'summary') !== null && agent === (scope.agent ?? agent),
  )
  return countUnlisted(agents.flatMap((agent) => loadSurvival(context, { ...scope, agent })))
}

export function sumRepeats(context: Context, rounds: RoundSurvival[]): Repeats[] {
  return CONSEQUENCE_KINDS.map((kind) => {
    const costs = rounds.flatMap(({ consequences, atMs }) =>
      consequences
        .filter((each) => each.kind === kind)
        .map(({ charges }) => priceCharges(context.prices, charges, atMs)),
    )
    const rate = (side: 'acrossRound' | 'noRound'): Repeats['noRound'] => ({
      repeatCount: sumOf(rounds, ({ repeatRates }) => repeatRates[kind][side].repeatCount),
      chanceCount: sumOf(rounds, ({ repeatRates }) => repeatRates[kind][side].chanceCount),
    })
    return {
      kind,
      count: costs.length,
      cost: asEstimate(sumMoney(costs)),
      acrossRound: rate('acrossRound'),
      noRound: rate('noRound'),
    }
  })
}

export function toConsequence(
  context: Context,
  session: Quoted['session'],
  { charges, earlier, later, ...row }: ConsequenceRow,
): Consequence {
  const toOccurrence = ({ atMs, ...occurrence }: ConsequenceRow['later']): Consequence['later'] => ({
    ...occurrence,
    at: toInstant(atMs),
  })
  return {
    ...row,
    session,
    earlier: toOccurrence(earlier),
    later: toOccurrence(later),
    cost: asEstimate(priceCharges(context.prices, charges, later.atMs)),
  }
}
