/** Reads the advisor's own files. It can do without any of them, so one that is missing or damaged is empty. */
import { readFileSync } from 'node:fs'

function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}

export function readJsonFile(path: string): unknown {
  return parseJson(readText(path))
}

export function readJsonLines(path: string): unknown[] {
  return readText(path)
    .split('\n')
    .filter((line) => line !== '')
    .map(parseJson)
    .filter((value) => value !== null)
}
