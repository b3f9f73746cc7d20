/** Spoiling a transcript's values while it stays valid JSON, so that the damage gets past the parser. */
import { readFileSync, writeFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import type { Random } from '../../packages/simulator/src/random.ts'

/** JSON leaves out a field that holds a symbol. */
const REMOVED = Symbol()
const ODD_VALUES = [
  [REMOVED, null, true, 0, -1, 0.5, 2 ** 31, 9e10, 2 ** 53, 1e308, [], [null], [[]], {}, { type: 'text' }],
  ['', ' ', '0', '__proto__', 'constructor', 'toString', '\ud83d', 'a\0b', '"(*', '../..', 'C:\\', '/'],
  ['0001-01-01T00:00:00Z', '1970-01-01T00:00:01Z', '9998-12-31T23:59:59Z', '+275760-09-13T00:00:00Z'],
].flat()

/** Values taken from the same field of other records make loops, twins and records out of order. */
function spoilRecords(random: Random, texts: string[]): string[] {
  const seen = new Map<string, unknown[]>()
  for (const text of texts) {
    JSON.parse(text, (field, value) => {
      if (!seen.has(field)) seen.set(field, [])
      seen.get(field).push(value)
      return value
    })
  }
  const share = random.pick([0.003, 0.01, 0.04])
  // One field that is wrong throughout is how a newer client would differ.
  const [changedField, changedValue] = [random.pick([...seen.keys()]), random.pick(ODD_VALUES)]
  const spoil = (field: string, value: unknown): unknown => {
    if (field === '') return value
    if (field === changedField) return changedValue
    if (!random.chance(share)) return value
    return random.pick(typeof value === 'object' || random.chance(0.6) ? ODD_VALUES : seen.get(field))
  }
  return texts.map((text) =>
    JSON.stringify(JSON.parse(random.chance(share) ? random.pick(texts) : text, spoil)),
  )
}

function spoilDatabase(random: Random, path: string): void {
  const database = new Database(path)
  for (const table of ['message', 'part']) {
    const rows = database.prepare(`select id, data from ${table}`).raw().all() as string[][]
    if (rows.length === 0) continue
    const saving = database.prepare(`update ${table} set data = ? where id = ?`)
    const texts = rows.map(([, data]) => data)
    spoilRecords(random, texts).forEach((text, index) => saving.run(text, rows[index][0]))
  }
  database.close()
}

export function spoilFile(random: Random, path: string): void {
  if (path.endsWith('.db')) return spoilDatabase(random, path)
  const text = readFileSync(path, 'utf8')
  const isOnePartOfMany = /[\\/](?:message|part)[\\/]/.test(path)
  if (isOnePartOfMany && random.chance(0.8)) return
  const records = path.endsWith('.jsonl') ? text.trimEnd().split('\n') : [text]
  writeFileSync(path, `${spoilRecords(random, records).join('\n')}\n`)
}
