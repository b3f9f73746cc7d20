import type { Rebuild } from '@tidemark/analysis/rebuilds'
import { defineFinding } from './finding.ts'

export const REBUILDS = defineFinding<Rebuild[]>('rebuilds', 3)
