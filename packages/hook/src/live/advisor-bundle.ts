/** The entry of the advisor's bundle, which the hook loads for every call but a tool call far from the limit. */
export { respond } from './respond.ts'
export { writeStatusLine } from './status-line.ts'
