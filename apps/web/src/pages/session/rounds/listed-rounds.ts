import type { LaneView } from '@tidemark/contract/pages/session'
import type { ReactNode } from 'react'
import { useShowAll } from '../../../components/show-all.tsx'
import { MAIN_LANE } from '../lanes/lane-name.ts'

const SHORT_LIST = 3

export type ListedRounds = {
  all: LaneRound[]
  shown: LaneRound[]
  open: LaneRound | undefined
  showAllButton: ReactNode
}

function worstFirst(a: LaneRound, b: LaneRound): number {
  const by = (measure: (round: LaneRound) => number | boolean | undefined): number =>
    Number(measure(b) ?? 0) - Number(measure(a) ?? 0)
  return (
    by(({ isInherited }) => !isInherited) ||
    by(({ lane }) => lane === MAIN_LANE) ||
    by(({ check }) => check?.failedAgainCount) ||
    by(({ check }) => check?.messages.missingCount) ||
    by(({ check }) => check?.readAgainCount) ||
    by(({ roundNumber }) => roundNumber)
  )
}

/** A long list starts with the rounds that show the most harm, in their order, and the open one. */
export function useListedRounds(all: LaneRound[], open: LaneRound | undefined): ListedRounds {
  const [showsAll, showAllButton] = useShowAll(all.length, SHORT_LIST, '')
  const worst = all.toSorted(worstFirst).slice(0, SHORT_LIST)
  const shown = all.filter((round) => showsAll || round === open || worst.includes(round))
  return { all, shown, open, showAllButton }
}

export type LaneRound = LaneView['rounds'][number]

/** A round is numbered only where there are several. */
export function nameRound({ roundNumber }: LaneRound, rounds: LaneRound[]): string {
  return rounds.length === 1 && roundNumber === 1 ? 'The compaction' : `Round ${roundNumber}`
}
