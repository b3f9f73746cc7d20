import type { PlacedOutcome } from '@tidemark/analysis/outcomes'
import { defineFinding } from './finding.ts'

/** Its version is also that of the outcome, which is derived with it. */
export const MARKS = defineFinding<PlacedOutcome>('marks', 2)
