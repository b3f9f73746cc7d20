export {
  type Account,
  type Balance,
  type Balances,
  type CarryTable,
  emptyBalance,
  priceCarryTable,
} from './carry-table.ts'
export type { WasteKind } from './case.ts'
export { explainWindow, type WindowAnswer } from './explain-window.ts'
export { announcesNewTask, standsAlone, topicsOf } from './prompt-cues.ts'
export { type Piece, pieceKey, type Standing, usedKey } from './standing.ts'
