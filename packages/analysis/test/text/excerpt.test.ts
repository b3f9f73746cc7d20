import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { chooseErrorLines, excerptShellOutput, toExcerpt } from '../../src/text/excerpts/excerpt.ts'

const excerptError = (text) => toExcerpt(chooseErrorLines(text))

test.each([
  [
    'source code',
    'def total(cart):\n    try:\n        return ok\n    except KeyError:\n        pass\n    sys.exit(1)',
    '',
  ],
  ['a listing', 'total 8\n-rw-r--r-- 1 u u 12 Jan 1 a.ts', ''],
  [
    'a test run',
    '\x1b[32m✓\x1b[0m adds tax\r\n\x1b[1m Tests \x1b[32m 4 passed\x1b[0m (4)\r\n Duration 1s',
    'Tests  4 passed (4)',
  ],
  [
    'a push',
    'Writing 50%\rWriting 100%\nTo example.com:a.git\n   1a2b3c4..5d6e7f8  main -> main',
    '1a2b3c4..5d6e7f8  main -> main',
  ],
])('of %s it keeps only the verdict', (_, output, excerpt) => {
  expect(excerptShellOutput(output, false)).toBe(excerpt)
})

test('an error keeps its cause, or else its last line', () => {
  expect(excerptShellOutput('reading\nlock: permission denied\nbye', true)).toBe('lock: permission denied')
  expect(excerptShellOutput('reading\nbye', true)).toBe('bye')
})

test('many failures do not crowd out a later commit', () => {
  const failures = Array.from({ length: 500 }, (_, index) => `FAIL ${'long/'.repeat(60)}${index}`)
  const excerpt = excerptShellOutput([...failures, '[main 1a2b3c4] Add tax'].join('\n'), true)
  expect(excerpt).toContain('[main 1a2b3c4] Add tax')
  expect(excerpt.length).toBeLessThanOrEqual(800)
})

test("another tool's error leaves out the file that it quotes", () => {
  expect(excerptError('The text was not found.\nText: const key = 1\nconst more = 2')).toBe(
    'The text was not found.',
  )
  expect(excerptError('')).toBe('')
})

test('excerpts are bounded, well-formed and free of terminal control', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200, size: 'max' }),
    fc.constantFrom('\nerror: ', '\nFAIL ', '\x1b[31m', '\x1b]0;'),
  )
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), fc.boolean(), (pieces, isError) => {
      const [shell, other] = [excerptShellOutput(pieces.join(''), isError), excerptError(pieces.join(''))]
      expect(shell.length).toBeLessThanOrEqual(800)
      expect(other.length).toBeLessThanOrEqual(300)
      expect((shell + other).replace(/[\n\t]/g, '')).not.toMatch(/[\p{Control}\p{Surrogate}]/u)
    }),
    { seed: 7, numRuns: 100 },
  )
})
