import type { ForcedRound } from '@tidemark/analysis/sessions'
import { defineFinding } from './finding.ts'

/** Of the main lane, without those that a fork inherits. */
export const FORCED_ROUNDS = defineFinding<ForcedRound[]>('forced-rounds', 1)
