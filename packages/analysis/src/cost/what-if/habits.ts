/** What a round is usually like for this user. */
import type { Habits } from '@tidemark/contract/pages/what-if'
import { median } from 'simple-statistics'

export type RoundHabits = Omit<Habits, 'isOwn'>

export const DEFAULT_HABITS: RoundHabits = {
  retainedTokens: 11_000,
  prefixTokens: 25_000,
  rereadTokens: 6000,
  summaryTokens: 5000,
}

/** The mean growth of a request, for a user with no history. */
export const DEFAULT_GROWTH_TOKENS = 1300

/** With fewer rounds than this, the defaults stand in. */
export const MIN_ROUNDS_FOR_HABITS = 3

/** The median of each figure over the rounds in which it is known. */
export function learnHabits(rounds: { [Figure in keyof RoundHabits]: number | null }[]): RoundHabits {
  const usual = (figure: keyof RoundHabits): number => {
    const known = rounds.flatMap((round) => round[figure] ?? [])
    return known.length < MIN_ROUNDS_FOR_HABITS ? DEFAULT_HABITS[figure] : Math.round(median(known))
  }
  return {
    retainedTokens: usual('retainedTokens'),
    prefixTokens: usual('prefixTokens'),
    rereadTokens: usual('rereadTokens'),
    summaryTokens: usual('summaryTokens'),
  }
}
