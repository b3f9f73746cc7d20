export {
  compareAtLandmarks,
  type GroupEffects,
  type LandmarkComparison,
  type MeasureEffect,
  type RoundGroup,
} from './landmark.ts'
export type { LeadIn } from './lead-in.ts'
export type { PlainCounts } from './plain-counts.ts'
export type { Verdict } from './verdict.ts'
export { type Measure, WINDOW_CALLS } from './windows.ts'
