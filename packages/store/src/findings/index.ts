export {
  type Finding,
  findCurrentStamp,
  isCurrent,
  isRowOfFinding,
  loadFinding,
  saveFinding,
} from './finding.ts'
export * from './list.ts'
