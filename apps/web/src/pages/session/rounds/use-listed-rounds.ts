import { useState } from 'react'
import { MAIN_LANE } from '../lanes/lane-name.ts'
import type { LaneRound } from './lane-round.ts'

const SHORT_LIST = 3

export type ListedRounds = {
  all: LaneRound[]
  shown: LaneRound[]
  open: LaneRound | undefined
  isLong: boolean
  isExpanded: boolean
  toggle: () => void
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
  const [isExpanded, setExpanded] = useState(false)
  const worst = all.toSorted(worstFirst).slice(0, SHORT_LIST)
  return {
    all,
    shown: all.filter((round) => isExpanded || round === open || worst.includes(round)),
    open,
    isLong: all.length > SHORT_LIST,
    isExpanded,
    toggle: () => setExpanded(!isExpanded),
  }
}
