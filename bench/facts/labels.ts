/** The labels of facts, and the places in a transcript that they point at. */
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Fact } from '@tidemark/analysis/memory'
import type { FactKind, Fate } from '@tidemark/contract/v1/enums'

/** A fact that a reader listed without the product. `start` and `end` are offsets in that line of the file. */
export type ReadFact = [
  line: number,
  start: number,
  end: number,
  kind: FactKind,
  isImportant: boolean,
  fate: Fate,
  ...alsoOnLines: number[],
]

export type LabelledRound = {
  sessionId: string
  roundNumber: number
  read: ReadFact[]
  /** By `factId`: the facts that were found, judged without sight of their verdicts. */
  judged: Record<string, [fate: Fate, isRealAndClear: boolean]>
}

export const LABELS: Record<'working' | 'heldOut', LabelledRound[]> = JSON.parse(
  readFileSync(join(import.meta.dirname, '../labels/facts.json'), 'utf8'),
)

export const factId = ({ text }: Fact): string => createHash('sha256').update(text).digest('hex').slice(0, 10)

export type Lines = { lineAt: (locator: string) => number; quote: (fact: ReadFact) => string }

export function readLines(path: string): Lines {
  const lines = readFileSync(path, 'utf8').split('\n')
  const lineByOffset = new Map<number, number>()
  let offset = 0
  for (const [index, line] of lines.entries()) {
    lineByOffset.set(offset, index + 1)
    offset += Buffer.byteLength(line) + 1
  }
  return {
    lineAt: (locator) => lineByOffset.get(Number.parseInt(locator, 10)) ?? 0,
    quote: ([line, start, end]) => JSON.parse(`"${lines[line - 1]?.slice(start, end)}"`),
  }
}
