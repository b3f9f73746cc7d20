/** Writes the figures that Tidemark shows as those of public sessions. Takes the public home and the second home. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import { READERS } from '@tidemark/transcripts'
import { measureTypicalRounds } from '../packages/reports/src/comparison/typical.ts'
import { asTyped, indexHome } from './support/index-home.ts'

const FILE = join(import.meta.dirname, '../packages/reports/src/comparison/public.json')
const MIN_ROUNDS = 20

const otherHomes = process.argv.slice(3).map(asTyped)
const indexed = await indexHome('typical HOME…', READERS, 'second', otherHomes)
const context = { ...indexed, prices: createPriceBook({}), nowMs: Date.now }
const figures = {
  credit: 'Written by "npm run bench -- typical" from the sessions credited in docs/outcomes.md.',
  agents: measureTypicalRounds(context, { isAutomated: false }).filter(
    ({ roundCount }) => roundCount >= MIN_ROUNDS,
  ),
}
const shorten = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value
writeFileSync(FILE, `${JSON.stringify(figures, shorten, 2)}\n`)
console.log(`Wrote ${FILE}`)
