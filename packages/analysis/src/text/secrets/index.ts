export { maskSecrets, mayHoldSecret } from './mask.ts'
