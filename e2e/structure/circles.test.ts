/** The linter finds circles between files. These are between the folders and files at the top of a package's source. */
import { globSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../..')
const RELATIVE_IMPORT = /(?:from |import[ (])'(\.[^']+)'/g

const topOf = (path: string) => path.split(sep)[0]

/** The imports that lie on a circle, given each file's text by its path. */
function importsOnCircles(texts: Record<string, string>) {
  const imports = Object.entries(texts)
    .flatMap(([file, text]) =>
      Array.from(text.matchAll(RELATIVE_IMPORT), ([, path]) => [file, join(dirname(file), path)]),
    )
    .filter(([file, target]) => topOf(file) !== topOf(target))
  const leadsTo = (start: string, end: string) => {
    const reached = new Set([start])
    for (const top of reached)
      for (const [file, target] of imports) if (topOf(file) === top) reached.add(topOf(target))
    return reached.has(end)
  }
  return imports
    .filter(([file, target]) => leadsTo(topOf(target), topOf(file)))
    .map((pair) => pair.join(' → '))
}

test('a circle is found though no file leads back to itself', () => {
  const texts = {
    [join('a/one.ts')]: "import type { B } from '../b/one.ts'",
    [join('b/two.ts')]: "await import('../c.ts')",
    'c.ts': "export * from './a/two.ts'\nimport './d.ts'",
  }
  expect(importsOnCircles(texts)).toEqual(
    ['a/one.ts → b/one.ts', 'b/two.ts → c.ts', 'c.ts → a/two.ts'].map((line) => line.replaceAll('/', sep)),
  )
})

const sources = globSync('{apps,packages}/*/src', { cwd: ROOT })

test.each(sources)('%s has no circle between its folders', (source) => {
  const files = globSync('**/*.{ts,tsx}', { cwd: join(ROOT, source) })
  const texts = Object.fromEntries(
    files.map((file) => [file, readFileSync(join(ROOT, source, file), 'utf8')]),
  )
  expect(importsOnCircles(texts)).toEqual([])
})
