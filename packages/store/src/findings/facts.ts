import { type ConsequenceRow, FACTS_VERSION, type RoundSurvival } from '@tidemark/analysis/memory'
import { defineFinding } from './finding.ts'

/** Their version is also that of the quotations and verdicts, which are derived with them. */
export const SURVIVAL = defineFinding<RoundSurvival[]>('survival', FACTS_VERSION)
export const CONSEQUENCES = defineFinding<ConsequenceRow[]>('consequences', FACTS_VERSION)
