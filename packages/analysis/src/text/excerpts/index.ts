export { chooseErrorLines, chooseShellLines, excerptShellOutput, toExcerpt } from './excerpt.ts'
export { readSignals, type Signals } from './read-signals.ts'
export type { Signal } from './signals.ts'
