/** What the estimates of rounds that never happened take from those that did. */
import {
  DEFAULT_GROWTH_TOKENS,
  learnHabits,
  meanGrowthTokens,
  MIN_ROUNDS_FOR_HABITS,
} from '@tidemark/analysis/cost'
import { estimateTokens } from '@tidemark/analysis/sessions'
import type { Habits } from '@tidemark/contract/pages/what-if'
import { queryRoundSizes, type Scope, scanSessions } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { onThisMachine } from '../machines.ts'
import { traceSessions } from './replays.ts'

/** From all of the user's rounds with this agent, or with any: narrower filters would leave too few. */
export function loadHabits(
  context: Context,
  agent: string | undefined,
  among: Scope = onThisMachine(context, {}),
): Habits {
  const rounds = queryRoundSizes(context.store, { ...among, agent })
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

/** What a request adds on average, in the user's sessions with this agent. */
export function loadGrowthTokens(context: Context, agent: string): number {
  const sessions = scanSessions(context.store, onThisMachine(context, { agent }), [])
  return meanGrowthTokens(traceSessions(context, {}, sessions)) ?? DEFAULT_GROWTH_TOKENS
}
