import { scaleLinear } from 'd3-scale'

const USUAL_STEP_COUNT = 4

/** Round whole numbers, about `count` steps apart from end to end. */
export function wholeTicks(low: number, high: number, count = USUAL_STEP_COUNT): number[] {
  return scaleLinear().domain([low, high]).ticks(Math.max(1, count)).filter(Number.isInteger)
}

/**
 * Round ticks from zero, a whole number or a hundredth apart at least. The top is rounded up to a tick, while a value
 * just below zero gets only the room that it needs.
 */
export function valueAxis(
  least: number,
  most: number,
  isWhole: boolean,
): { domain: [number, number]; ticks: number[] } {
  const leastStep = isWhole ? 1 : 0.01
  const [bottom, top] = [Math.min(least, 0), Math.max(most, leastStep)]
  const count = Math.min(USUAL_STEP_COUNT, (top - bottom) / leastStep)
  const ticks = scaleLinear().domain([bottom, top]).nice(count).ticks(count)
  return { domain: [bottom, Math.max(top, ...ticks)], ticks: ticks.filter((tick) => tick >= bottom) }
}
