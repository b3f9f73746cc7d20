export { type Finding, isFindingCurrent, isRowOfFinding, loadFinding, saveFinding } from './finding.ts'
export * from './list.ts'
export * from './window.ts'
