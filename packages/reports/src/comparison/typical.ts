/** The same measurement serves the user's sessions and the public ones. */
import { groupBy, medianOf, sortBy } from '@tidemark/analysis/lists'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import { type BesidePublic, TypicalRound } from '@tidemark/contract/pages/typical'
import type { Filter } from '@tidemark/contract/v1/filter'
import { totalOf } from '@tidemark/contract/words/memory'
import { queryRounds, type Scope, type StoredRound } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { tallyMessages } from '../memory/survival.ts'
import { shareOf } from '../money.ts'
import { toFoldedScope } from '../scope.ts'
import { viewFairly } from './fair.ts'
import shipped from './public.json' with { type: 'json' }
import { loadSample } from './sample.ts'

/** A cost that lacks a part would pull the median down. */
function wholeCostTokens({ priced: { tokens }, rereadTokens }: StoredRound): number | null {
  return rereadTokens !== null && tokens.summarisingEstimated !== null ? tokens.bill : null
}

/** Each message at its first round, as on the Overview and the Memory page. */
function findDroppedShare(context: Context, scope: Scope): number | null {
  const tally = tallyMessages(context, scope)
  return shareOf(tally.dropped, totalOf(tally))
}

/** One for each agent that has a round, the one with most rounds first. */
export function measureTypicalRounds(context: Context, scope: Scope): TypicalRound[] {
  const mainRounds = queryRounds(context.store, scope, { lane: MAIN_LANE })
  const fair = viewFairly(loadSample(context.store, scope))
  const typical = Array.from(
    groupBy(mainRounds, ({ session }) => session.agent),
    ([agent, rounds]) => ({
      agent,
      agentName: readerFor(agent).name,
      roundCount: rounds.length,
      contextBeforeTokens: medianOf(rounds.map((round) => round.contextBeforeTokens)),
      contextAfterTokens: medianOf(rounds.map((round) => round.contextAfterTokens)),
      costTokens: medianOf(rounds.map(wholeCostTokens)),
      droppedMessageShare: findDroppedShare(context, { ...scope, agent }),
      // Most public sessions were saved at the moment of a commit, so their commits say nothing about rounds.
      changes: (fair.find((view) => view.agent === agent)?.measures ?? [])
        .filter(({ measure }) => measure !== 'commits')
        .map(({ measure, verdict, perRound }) => ({ measure, verdict, perRound })),
    }),
  )
  return sortBy(typical, ({ roundCount }) => roundCount, 'desc')
}

export function findPublicRound(agent: string | undefined): TypicalRound {
  return TypicalRound.parse(shipped.agents.find((typical) => typical.agent === agent) ?? shipped.agents[0])
}

export function besidePublic(context: Context, filter: Filter): BesidePublic {
  const scope = toFoldedScope(context, filter)
  const [yours = null] = measureTypicalRounds(context, scope)
  return { yours, public: findPublicRound(yours?.agent ?? scope.agent) }
}
