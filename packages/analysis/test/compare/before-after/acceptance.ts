/** How often the comparison of before and after may be wrong, and how often it must find what is there. */
import { type CostedSession, compareBeforeAfter, judgeCost } from '../../../src/compare/index.ts'
import { createRandom } from '../worlds/random.ts'
import { simulateHistory, type Truth } from './histories.ts'

export type Outcome = (sessions: CostedSession[], isLengthUnaffected: boolean) => boolean

/** Of either measure, in either direction. */
export const claimsChange: Outcome = (sessions, isLengthUnaffected) => {
  const { costChange, roundChange } = compareBeforeAfter(sessions, isLengthUnaffected)
  const hasRoundChange = roundChange !== null && (roundChange.low > 0 || roundChange.high < 0)
  return hasRoundChange || ['cheaper', 'dearer'].includes(judgeCost(costChange, null))
}

export const finds =
  (finding: string): Outcome =>
  (sessions, isLengthUnaffected) =>
    judgeCost(compareBeforeAfter(sessions, isLengthUnaffected).costChange, null) === finding

const everClaimsChange: Outcome = (sessions, isLengthUnaffected) =>
  [10, 20, 30, 40, 50, 60].some((afterCount) =>
    claimsChange(sessions.slice(0, sessions.length / 2 + afterCount), isLengthUnaffected),
  )

const findsMoreRounds: Outcome = (sessions, isLengthUnaffected) =>
  (compareBeforeAfter(sessions, isLengthUnaffected).roundChange?.low ?? 0) > 0

/** `only` names the one kind of change to which a check applies. */
export type Check = {
  name: string
  truth: Truth
  outcome: Outcome
  only?: 'hook' | 'threshold'
  atMost?: number
  atLeast?: number
}

const falseClaim = { outcome: claimsChange, atMost: 0.1 }

export const CHECKS: Check[] = [
  { name: 'No change: claims one', truth: {}, ...falseClaim },
  { name: 'No change, 15 a side: claims one', truth: { sideCount: 15 }, ...falseClaim },
  { name: 'No change, 250 a side: claims one', truth: { sideCount: 250 }, ...falseClaim },
  { name: 'No change: claims one at any of six looks', truth: {}, outcome: everClaimsChange, atMost: 0.1 },
  { name: 'Cheaper models and projects: claims a change', truth: { shiftsMix: true }, ...falseClaim },
  { name: 'Half the output: claims a change', truth: { outputFactor: 0.5 }, ...falseClaim },
  {
    name: 'Half the length: claims a change',
    truth: { lengthFactor: 0.5 },
    only: 'threshold',
    ...falseClaim,
  },
  { name: '25% saved: found', truth: { saving: 0.25 }, outcome: finds('cheaper'), atLeast: 0.8 },
  { name: '25% saved: "did not help"', truth: { saving: 0.25 }, outcome: finds('no-saving'), atMost: 0.01 },
  {
    name: '35% saved in the longest fifth: found',
    truth: { savingInLongest: 0.35 },
    outcome: finds('cheaper'),
  },
  {
    name: '35% saved in the longest fifth: "did not help"',
    truth: { savingInLongest: 0.35 },
    outcome: finds('no-saving'),
    atMost: 0.02,
  },
  { name: 'A third dearer: found', truth: { saving: -1 / 3 }, outcome: finds('dearer'), atLeast: 0.8 },
  {
    name: 'No change, 250 a side: "did not help"',
    truth: { sideCount: 250 },
    outcome: finds('no-saving'),
    atLeast: 0.3,
  },
  { name: 'Twice the compactions: found', truth: { roundFactor: 2 }, outcome: findsMoreRounds },
]

/** The share of seeded histories that have the check's outcome. */
export function runCheck({ truth, outcome }: Check, kind: 'hook' | 'threshold', runCount: number): number {
  const runs = Array.from({ length: runCount }, (_, seed) =>
    outcome(simulateHistory(createRandom(seed + 1), truth), kind === 'threshold'),
  )
  return runs.filter(Boolean).length / runCount
}
