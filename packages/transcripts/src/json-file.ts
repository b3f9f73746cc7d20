import { readFileSync, statSync } from 'node:fs'
import { isObject, type JsonObject, parseJson } from './json.ts'
import { isWithinLimits, MAX_LINE_BYTES } from './jsonl/line-limits.ts'

/** Null for a file that is not one JSON object, as while its client is rewriting it. */
export function readJsonFile(path: string): JsonObject | null {
  const content = statSync(path).size > MAX_LINE_BYTES ? null : readFileSync(path)
  if (content === null || !isWithinLimits(content))
    throw new Error('it is past the limits of size, nesting or element count for one JSON value')
  const value = parseJson(new TextDecoder().decode(content))
  return isObject(value) ? value : null
}
