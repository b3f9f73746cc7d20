import type { LaneView } from '@tidemark/contract/pages/session'

export type LaneRound = LaneView['rounds'][number]

/** A number is only for one of several. */
export function nameRound({ roundNumber }: LaneRound, rounds: LaneRound[]): string {
  return rounds.length === 1 && roundNumber === 1 ? 'The compaction' : `Round ${roundNumber}`
}
