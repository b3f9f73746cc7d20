/** The context size, which is all that the hook needs inside a turn, found without loading the reader. */
import { asObject, type JsonObject } from '../json.ts'
import { findLastCount, readBytesPast } from '../jsonl/peek.ts'
import { contextTokensIn } from './usage.ts'

function contextTokensOf({ isSidechain, message }: JsonObject): number {
  return isSidechain === true ? 0 : contextTokensIn(asObject(asObject(message).usage))
}

/**
 * The context of the main lane's latest request past `offset`, or 0 if there is none. Null where the file has shrunk, or
 * has grown by more than `maxBytes`.
 */
export function peekAtContextTokens(path: string, offset: number, maxBytes: number): number | null {
  const bytes = readBytesPast(path, offset, maxBytes)
  return bytes && findLastCount(bytes, '"usage"', contextTokensOf)
}
