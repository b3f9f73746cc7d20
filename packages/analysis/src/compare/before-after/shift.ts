/** How far a value moved from before to after, by weighted least squares within groups of like sessions. */
import type { Interval } from '@tidemark/contract/v1/common'
import { groupBy, sumOf } from '../../lists.ts'
import { clusteredMargin } from '../intervals.ts'

export type Observation = {
  value: number
  weight: number
  isAfter: boolean
  group: string
  /** Observations of one day may err together. */
  day: number
  /** What else explains the value. */
  covariates: number[]
}

const NEARLY_ZERO = 1e-9
const MIN_FREEDOM = 3

type Column = number[]
const at = (column: Column, index: number): number => column[index] ?? 0
const dot = (a: Column, b: Column): number => a.reduce((sum, value, index) => sum + value * at(b, index), 0)

/** What `column` holds beyond the axes, which are of length 1 and at right angles. */
function leftOver(column: Column, axes: Column[]): Column {
  return axes.reduce((rest, axis) => {
    const share = dot(rest, axis)
    return rest.map((value, index) => value - share * at(axis, index))
  }, column)
}

/** Null where nothing tells the two sides apart from the groups and covariates. `z` is the normal quantile. */
export function estimateShift(observations: Observation[], z: number): Interval | null {
  const groups = groupBy(observations, ({ group }) => group)
  const overGroups = (valueOf: (each: Observation) => number): Column => {
    const sums = new Map([...groups].map(([group, members]) => [group, sumOf(members, valueOf)]))
    return observations.map(({ group }) => sums.get(group) ?? 0)
  }
  const groupWeights = overGroups(({ weight }) => weight)
  const centre = (valueOf: (each: Observation) => number): Column => {
    const sums = overGroups((each) => each.weight * valueOf(each))
    return observations.map(
      (each, index) => Math.sqrt(each.weight) * (valueOf(each) - at(sums, index) / at(groupWeights, index)),
    )
  }
  const axes: Column[] = []
  const addAxis = (valueOf: (each: Observation) => number): Column | null => {
    const rest = leftOver(centre(valueOf), axes)
    const squared = dot(rest, rest)
    if (squared < NEARLY_ZERO) return null
    axes.push(rest.map((value) => value / Math.sqrt(squared)))
    return rest.map((value) => value / squared)
  }
  observations[0]?.covariates.forEach((_, index) => addAxis(({ covariates }) => at(covariates, index)))
  // The shift is the sum of the values, each times its pull.
  const pulls = addAxis(({ isAfter }) => Number(isAfter))
  if (!pulls) return null
  const values = centre(({ value }) => value)
  const residuals = leftOver(values, axes)

  // A heavy session draws the fit towards itself, which hides part of its error (Bell and McCaffrey).
  const parts = observations.map(({ day, weight }, index) => {
    const leverage = weight / at(groupWeights, index) + sumOf(axes, (axis) => at(axis, index) ** 2)
    const pull = at(pulls, index)
    const score = (pull * at(residuals, index)) / Math.sqrt(Math.max(1 - leverage, NEARLY_ZERO))
    return { day, score, sway: weight * pull ** 2 }
  })
  const days = [...groupBy(parts, ({ day }) => day).values()]
  const squaredSum = (field: 'score' | 'sway'): number =>
    sumOf(days, (own) => sumOf(own, (part) => part[field]) ** 2)
  // Days of unequal sway count as fewer (Satterthwaite).
  const dayCount = sumOf(parts, ({ sway }) => sway) ** 2 / squaredSum('sway')
  if (Math.min(dayCount - 1, observations.length - groups.size - axes.length) < MIN_FREEDOM) return null
  const [value, margin] = [dot(pulls, values), clusteredMargin(z, squaredSum('score'), dayCount)]
  return { value, low: value - margin, high: value + margin }
}
