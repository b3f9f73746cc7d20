/** The context size, which is all that the hook needs inside a turn, found without loading the reader. */
import { asCount, asObject, type JsonObject } from '../json.ts'
import { findLastCount, readBytesPast } from '../jsonl/peek.ts'

/** Older clients write no usage record, only the running count. */
function contextTokensOf({ payload }: JsonObject): number {
  const { usage, info } = asObject(payload)
  return asCount(asObject(usage ?? asObject(info).last_token_usage).input_tokens) ?? 0
}

/** The context of the latest request past `offset`, or 0 if there is none. Null after a round, or for over `maxBytes`. */
export function peekAtContextTokens(path: string, offset: number, maxBytes: number): number | null {
  const bytes = readBytesPast(path, offset, maxBytes)
  if (!bytes || bytes.includes('"type":"compacted"')) return null
  return findLastCount(bytes, '"input_tokens"', contextTokensOf)
}
