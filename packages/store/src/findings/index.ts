export {
  type Finding,
  findCurrentStamp,
  isCurrent,
  isRowOfFinding,
  loadFinding,
  removeFinding,
  saveFinding,
} from './finding.ts'
export type { SharedFigures } from './shared-figures.ts'
export * from './list.ts'
