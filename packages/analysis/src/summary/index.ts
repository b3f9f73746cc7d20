export type { Sparkline } from '@tidemark/contract/pages/sessions'
export { type CountedRound, countRound, modelOf } from './rounds.ts'
export {
  COUNTS_VERSION,
  countSession,
  countWork,
  type SessionCounts,
  toTitle,
  type WorkCounts,
} from './session.ts'
export { foldCase, toSortKey } from './text-keys.ts'
