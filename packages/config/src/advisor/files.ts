/** Reads the advisor's own files. It can do without any of them, so one that is missing or damaged is empty. */
import { readFileSync } from 'node:fs'

function orNull<Value>(read: () => Value): Value | null {
  try {
    return read()
  } catch {
    return null
  }
}

export function readJsonFile(path: string): unknown {
  return orNull(() => JSON.parse(readFileSync(path, 'utf8')))
}

export function readJsonLines(path: string): unknown[] {
  const lines = orNull(() => readFileSync(path, 'utf8').split('\n').filter(Boolean)) ?? []
  return lines.map((line) => orNull<unknown>(() => JSON.parse(line))).filter((value) => value !== null)
}
