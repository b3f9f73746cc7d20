import type { Rebuild } from '@tidemark/analysis/cost'
import { defineFinding } from './finding.ts'

export const REBUILDS = defineFinding<Rebuild[]>('rebuilds', 3)
