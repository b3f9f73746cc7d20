export { type Advice, adviseSession, findWarning, HANDOFF_AFTER_ROUNDS, type Warning } from './advise.ts'
export { type Ceiling, findCeiling } from './ceiling.ts'
