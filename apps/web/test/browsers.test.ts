/** No test runs in Safari, so the sources are searched for what its oldest supported release lacks. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const SOURCES = join(import.meta.dirname, '../src')

// The type checker's `lib` already refuses newer parts of the language, such as iterator helpers.
const MISSING = [
  /\bclosedby\b|\bcommandfor\b|\bpopover(target)?=/i,
  /field-sizing|interpolate-size|calc-size|content-visibility|scrollbar-gutter|light-dark\(/,
  /anchor-name|position-anchor|position-area|animation-timeline|details-content|@scope|@starting-style/,
  /checkVisibility|requestIdleCallback|startViewTransition|scrollend|showSaveFilePicker/i,
  /AbortSignal\.any|URL\.(canParse|parse)\b/,
]

test('the pages use no feature that Safari 16.4 lacks', () => {
  const files = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(tsx?|css)$/.test(file),
  )
  expect(files).toContain('styles.css')
  const uses = files.flatMap((file) => {
    const text = readFileSync(join(SOURCES, file), 'utf8')
    return MISSING.flatMap((feature) => feature.exec(text)?.[0] ?? []).map((name) => `${file}: ${name}`)
  })
  expect(uses).toEqual([])
})
