import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export const toLines = (records: unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('')

/** Makes the file's folder too. With the flag `a`, it appends. */
export function writeFile(path: string, content: string | Uint8Array, flag: 'w' | 'a' = 'w'): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { flag })
}
