/** What the estimates of rounds that never happened take from those that did. */
import { learnHabits, MIN_ROUNDS_FOR_HABITS } from '@tidemark/analysis/cost'
import { estimateTokens, MAIN_LANE } from '@tidemark/analysis/sessions'
import type { Habits } from '@tidemark/contract/pages/what-if'
import { queryRounds } from '@tidemark/store/queries'
import type { Context } from '../context.ts'

/** From all of the user's rounds with this agent, or with any: narrower filters would leave too few. */
export function loadHabits(context: Context, agent: string | undefined): Habits {
  const rounds = queryRounds(context.store, { agent }, { lane: MAIN_LANE })
  const habits = learnHabits(
    rounds.map(({ retainedTokens, rereadTokens, prefixTokens, summaryChars }) => ({
      retainedTokens,
      rereadTokens,
      prefixTokens,
      summaryTokens: summaryChars === null ? null : estimateTokens(summaryChars),
    })),
  )
  return {
    ...habits,
    isOwn: rounds.filter(({ rereadTokens }) => rereadTokens !== null).length >= MIN_ROUNDS_FOR_HABITS,
  }
}
