import type { Growth } from '@tidemark/analysis/cost'
import { defineFinding } from './finding.ts'

export const GROWTH = defineFinding<Growth | null>('growth', 4)
