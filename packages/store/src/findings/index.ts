export { AFTERMATHS } from './aftermaths.ts'
export { CALLS } from './calls.ts'
export { CHAIN_CLUES } from './chain-clues.ts'
export { CONSEQUENCES, SURVIVAL } from './facts.ts'
export type { Finding } from './finding.ts'
export { FORCED_ROUNDS } from './forced-rounds.ts'
export { GROWTH } from './growth.ts'
export { MARKS } from './marks.ts'
export { REBUILDS } from './rebuilds.ts'
export {
  CARRY_TABLE,
  EXAMPLES,
  STANDING,
  type StandingAndUse,
  type StoredStanding,
  unpackPieces,
  WINDOW,
} from './window.ts'
