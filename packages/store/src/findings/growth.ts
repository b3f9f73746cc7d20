import type { Growth } from '@tidemark/analysis/replay'
import { defineFinding } from './finding.ts'

export const GROWTH = defineFinding<Growth | null>('growth', 4)
