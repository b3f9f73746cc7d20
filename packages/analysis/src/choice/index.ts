export { type Choice, choose, forecastCosts, type Option, type Situation } from './choose.ts'
export {
  DEFAULT_GROWTH_TOKENS,
  DEFAULT_HABITS,
  learnHabits,
  MIN_ROUNDS_FOR_HABITS,
  type RoundHabits,
} from './habits.ts'
export { ImaginedLane, thresholdFloor } from './imagined-lane.ts'
export { estimateRemaining } from './remaining.ts'
export { callUsd, type Tariff, toTariff } from './tariff.ts'
