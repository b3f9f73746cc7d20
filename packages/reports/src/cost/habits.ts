/** What the estimates of rounds that never happened take from those that did. */
import { learnHabits, MIN_ROUNDS_FOR_HABITS } from '@tidemark/analysis/cost'
import { estimateTokens, MAIN_LANE } from '@tidemark/analysis/sessions'
import type { Habits } from '@tidemark/contract/pages/what-if'
import { queryRounds } from '@tidemark/store/queries'
import { loadAftermaths } from '../aftermaths.ts'
import type { Context } from '../context.ts'

/** From all of the user's rounds with this agent, or with any: narrower filters would leave too few. */
export function loadHabits(context: Context, agent: string | undefined): Habits {
  const rounds = queryRounds(context.store, { agent }).filter(({ lane }) => lane === MAIN_LANE)
  const aftermathOf = loadAftermaths(context, rounds)
  const habits = learnHabits(
    rounds.map((round) => ({
      retainedTokens: aftermathOf(round)?.retainedTokens ?? null,
      rereadTokens: aftermathOf(round)?.rereadTokens ?? null,
      prefixTokens: round.bill.rebuild?.paid.usage.cacheReadTokens ?? null,
      summaryTokens: round.summaryChars === null ? null : estimateTokens(round.summaryChars),
    })),
  )
  return { ...habits, isOwn: rounds.filter(aftermathOf).length >= MIN_ROUNDS_FOR_HABITS }
}
