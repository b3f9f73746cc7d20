import type { Aftermath } from '@tidemark/analysis/cost'
import { defineFinding } from './finding.ts'

export const AFTERMATHS = defineFinding<Aftermath[]>('aftermaths', 5)
