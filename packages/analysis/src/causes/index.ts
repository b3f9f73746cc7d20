export {
  addBalance,
  type Balance,
  type Balances,
  type CarryTable,
  emptyBalance,
  emptyBalances,
  isSoundCarryTable,
  priceCarryTable,
} from './carry-table.ts'
export { WASTE_KINDS, type WasteKind } from './case.ts'
export { explainWindow, type WindowAnswer } from './explain-window.ts'
export { netSavingUsd } from './net-saving.ts'
export { announcesNewTask, standsAlone, topicsOf } from './prompt-cues.ts'
export { type Piece, pieceKey, usedKey } from './standing.ts'
