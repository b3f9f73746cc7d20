/** The entry of the advisor's bundle, which the hook loads when a glance is not enough. */
export { respond } from './respond.ts'
export { writeStatusLine } from './status-line.ts'
