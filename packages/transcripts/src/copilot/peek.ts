/** What the hook needs of a session before it loads the reader. A message that quotes a mark escapes its quotes. */
import { existsSync } from 'node:fs'
import { asCount, asObject, type JsonObject } from '../json.ts'
import { findLastCount, readBytesPast } from '../jsonl/peek.ts'

/** Before its first message, a session holds only its settings and the calls of hooks. */
const MAX_OPENING_BYTES = 256_000

function contextTokensOf({ agentId, data }: JsonObject): number {
  const { usage, parentToolCallId } = asObject(data)
  return (agentId ?? parentToolCallId) ? 0 : (asCount(asObject(usage).inputTokens) ?? 0)
}

/** The context of the main lane's latest request past `offset`, or 0. Null after a round, or for over `maxBytes`. */
export function peekAtContextTokens(path: string, offset: number, maxBytes: number): number | null {
  const bytes = readBytesPast(path, offset, maxBytes)
  if (!bytes || bytes.includes('"session.compaction_complete"')) return null
  return findLastCount(bytes, '"session.usage_record"', contextTokensOf)
}

export function hasUserMessage(path: string): boolean {
  return existsSync(path) && (readBytesPast(path, 0, MAX_OPENING_BYTES)?.includes('"user.message"') ?? true)
}
