export { hasOption, operandsOf, optionValue } from './options.ts'
export { parseCommandLine } from './parse.ts'
export { isInside, relativeTo, resolvePath } from './paths.ts'
export type { SimpleCommand } from './simple-command.ts'
