import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { toCsv } from '../src/terminal/csv.ts'

/** As a spreadsheet reads it: a quote counts only at the start of a cell. */
function cellsOf(csv, separator) {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"?)?([^${separator}\\r\\n]*)(?:[${separator}\\r\\n]|$)`, 'g')
  return Array.from(csv.matchAll(cell), ([, quoted = '', rest]) => quoted.replaceAll('""', '"') + rest)
}

test.each([
  ['a;=1+1;b', `"a;'=1+1;b"`],
  ['a\t@b\n-c', `"a\t'@b\n'-c"`],
  ['a;"=1"', `"a;'""=1"""`],
  [' =1', `' =1`],
  ['a=1, b-2; c', '"a=1, b-2; c"'],
  [-5, '-5'],
])('%j is written as %j', (text, cell) => {
  expect(toCsv(['id', 'text'], [{ id: 1, text }])).toBe(`id,text\n1,${cell}`)
})

test.each([',', ';', '\t'])('no cell is a formula where the list separator is %j', async (separator) => {
  const text = fc.string({ unit: fc.constantFrom(...',;\t\n\r" =+-@a'.split('')), maxLength: 6 })
  const row = fc.record({ first: text, second: text, list: fc.array(text, { maxLength: 2 }) })
  await fc.assert(
    fc.property(fc.array(row, { maxLength: 3 }), (rows) => {
      const cells = cellsOf(toCsv(['first', 'second', 'list'], rows), separator)
      expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([])
    }),
    { seed: 1, numRuns: 3000 },
  )
})
