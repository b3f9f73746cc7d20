export { type Finding, findCurrentStamp, isRowOfFinding, loadFinding, saveFinding } from './finding.ts'
export * from './list.ts'
