export { protocol } from '../in-process/json-lines.ts'
