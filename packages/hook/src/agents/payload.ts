/** The JSON object that a client writes to a hook's input. */
import { asString, isObject, type JsonObject, parseJson } from '@tidemark/transcripts/json'

export function parsePayload(input: string): JsonObject {
  const payload = parseJson(input.trim())
  if (!isObject(payload)) throw new Error('The input is not a JSON object.')
  return payload
}

export function requiredText(payload: JsonObject, key: string): string {
  const value = asString(payload[key])
  if (value === null) throw new Error(`The input has no ${key}.`)
  return value
}
