import type { ChainClues } from '@tidemark/analysis/compare'
import { defineFinding } from './finding.ts'

/** Links are made from these when a report asks, since a late file can change any of them. */
export const CHAIN_CLUES = defineFinding<ChainClues>('chain-clues', 1)
