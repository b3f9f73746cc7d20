/** How each agent compacts. A figure that a round lacks stays out of its median. */
import { groupBy, medianOf, sortBy } from '@tidemark/analysis/lists'
import type { RoundSurvival } from '@tidemark/analysis/memory'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { BilledRound } from '@tidemark/contract/pages/rounds'
import type { AgentRounds, SideBySide, Typical } from '@tidemark/contract/pages/typical'
import type { Filter } from '@tidemark/contract/v1/filter'
import { formatShare } from '@tidemark/contract/words/format'
import { keptShareOf } from '@tidemark/contract/words/memory'
import { countByAgent, countSessions, queryRounds } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { explainUnreadable } from '../memory/facts.ts'
import { loadSurvival, sumTallies } from '../memory/survival.ts'
import { toBilledRound } from '../rounds.ts'
import { toFoldedScope } from '../scope.ts'
import { NO_FACT, PENDING, UNPRICED } from '../unknown.ts'

const NO_ROUND = 'No compaction is recorded.'

function explainGap({ unknown }: BilledRound, sources: (keyof BilledRound)[]): string {
  const field = sources.find((source) => source in unknown)
  return (field && unknown[field]) ?? UNPRICED
}

/** `sources` are the fields that the figure is made from, whose reasons it takes over. */
function findTypical(
  rounds: BilledRound[],
  valueOf: (round: BilledRound) => number | null,
  sources: (keyof BilledRound)[],
): Typical {
  const known = rounds.filter((round) => valueOf(round) !== null)
  const reasons = rounds.filter((round) => valueOf(round) === null).map((round) => explainGap(round, sources))
  const [commonest] = sortBy([...groupBy(reasons, (reason) => reason)], ([, same]) => same.length, 'desc')
  return {
    median: medianOf(known.map(valueOf)),
    isEstimated: known.some(({ estimated }) => sources.some((field) => estimated.includes(field))),
    roundCount: known.length,
    unknown: rounds.length === 0 ? NO_ROUND : (commonest?.[0] ?? null),
  }
}

function findFactsKept(agent: string, roundCount: number, rounds: RoundSurvival[]): Typical {
  const shares = rounds.flatMap(({ byGeneration: [first] }) => keptShareOf(sumTallies([first])) ?? [])
  const reason = rounds.some(({ isReadable }) => !isReadable)
    ? explainUnreadable(agent)
    : rounds.length < roundCount
      ? PENDING
      : NO_FACT
  return {
    median: medianOf(shares),
    isEstimated: shares.length > 0,
    roundCount: shares.length,
    unknown: roundCount === 0 ? NO_ROUND : shares.length < roundCount ? reason : null,
  }
}

/** A bill that lacks a part would pull the median down. */
function wholeBillUsd({ bill, summarisingUsd, rebuildUsd }: BilledRound): number | null {
  return bill.isPartial || summarisingUsd === null || rebuildUsd === null ? null : bill.usd
}

function headlineOf(agents: AgentRounds[]): string {
  const keeping = sortBy(
    agents.filter(({ keptShare }) => keptShare.median !== null),
    ({ keptShare }) => keptShare.median,
    'asc',
  ).map(({ agentName, keptShare }) => `${formatShare(keptShare.median)} in ${agentName}`)
  if (agents.every(({ roundCount }) => roundCount === 0)) return NO_ROUND
  if (keeping.length === 0) return 'No compaction records its context both before and after.'
  if (keeping.length === 1)
    return `The share of the context that a typical compaction keeps is ${keeping[0]}.`
  return `The share of the context that a typical compaction keeps runs from ${keeping[0]} to ${keeping.at(-1)}.`
}

export function sideBySide(context: Context, filter: Filter): SideBySide {
  const scope = toFoldedScope(context, filter)
  const mainRounds = queryRounds(context.store, scope, { lane: MAIN_LANE })
  const roundsByAgent = groupBy(
    mainRounds.map((round) => toBilledRound(round, false)),
    ({ agent }) => agent,
  )
  const survivalByAgent = (agent: string): RoundSurvival[] =>
    loadSurvival(context, { ...scope, agent }).filter(({ lane }) => lane === MAIN_LANE)
  const counts = countByAgent(context.store, scope).map(({ agent }) => ({
    agent,
    ...countSessions(context.store, { ...scope, agent }),
  }))
  const agents = sortBy(counts, ({ startedAtMs }) => startedAtMs ?? 0, 'asc').map(
    ({ agent, sessionCount, hidingCount, compactedCount }): AgentRounds => {
      const rounds = roundsByAgent.get(agent) ?? []
      const typical = (field: 'contextBeforeTokens' | 'contextAfterTokens' | 'summaryChars'): Typical =>
        findTypical(rounds, (round) => round[field], [field])
      return {
        agent,
        agentName: readerFor(agent).name,
        sessionCount: sessionCount - hidingCount,
        compactedCount,
        roundCount: rounds.length,
        contextBeforeTokens: typical('contextBeforeTokens'),
        contextAfterTokens: typical('contextAfterTokens'),
        keptShare: findTypical(rounds, ({ keptShare }) => keptShare, [
          'contextBeforeTokens',
          'contextAfterTokens',
        ]),
        summaryChars: typical('summaryChars'),
        factsKeptShare: findFactsKept(agent, rounds.length, survivalByAgent(agent)),
        billUsd: findTypical(rounds, wholeBillUsd, ['summarisingUsd', 'rebuildUsd', 'rereadUsd']),
      }
    },
  )
  return { headline: headlineOf(agents), agents: sortBy(agents, ({ roundCount }) => roundCount, 'desc') }
}
