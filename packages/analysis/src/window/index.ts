export { type Attribution, attributeLane, type Holding } from './attribute.ts'
export { carryPerToken, findExits, type Load, sendBySource, sendLoads } from './carry.ts'
export { estimateTokensFor } from './sources.ts'
