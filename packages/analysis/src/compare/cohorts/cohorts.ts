import type { Cohort, Compare, Ladder } from '@tidemark/contract/pages/compare'
import { buildLadder, compareGroups, type GroupSession } from './groups.ts'

export type CohortSession = GroupSession & { roundCount: number }

type RoundRange = Omit<Cohort, keyof Ladder>

/** Gaps are compacted minus uncompacted. */
type RoundCohorts = Record<'uncompacted' | 'compacted', Cohort> & Pick<Compare, 'byRounds' | 'gaps'>

const UNCOMPACTED: RoundRange = { label: 'Uncompacted', minRounds: 0, maxRounds: 0 }
const COMPACTED: RoundRange = { label: 'Compacted', minRounds: 1, maxRounds: null }
const BY_ROUNDS: RoundRange[] = [
  { label: 'None', minRounds: 0, maxRounds: 0 },
  { label: '1', minRounds: 1, maxRounds: 1 },
  { label: '2', minRounds: 2, maxRounds: 2 },
  { label: '3 or more', minRounds: 3, maxRounds: null },
]

export function compareCohorts(sessions: readonly CohortSession[]): RoundCohorts {
  const within = ({ minRounds, maxRounds }: RoundRange): CohortSession[] =>
    sessions.filter(({ roundCount }) => roundCount >= minRounds && roundCount <= (maxRounds ?? Infinity))
  const groups = compareGroups(within(COMPACTED), within(UNCOMPACTED))
  return {
    uncompacted: { ...UNCOMPACTED, ...groups.second },
    compacted: { ...COMPACTED, ...groups.first },
    byRounds: BY_ROUNDS.map((range) => ({ ...range, ...buildLadder(within(range)) })),
    gaps: groups.gaps,
  }
}
