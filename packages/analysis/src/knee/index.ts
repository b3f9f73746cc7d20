export type { ContextBand } from './bands.ts'
export type { KneeMeasure } from './counts.ts'
export type { CutTest } from './cuts.ts'
export { findKnees, type KneeFinding, type Knees, type KneeView } from './knee.ts'
