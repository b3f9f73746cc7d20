/** The report's files, against what only the dashboard has: its colours and a Markdown parser. */
import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { expect, test } from 'vitest'
import { toMarkdown } from '../../../packages/reports/src/document/markdown.ts'
import { STYLE } from '../../../packages/reports/src/document/style.ts'

test('the page has the colours of the dashboard, light and dark', () => {
  const themes = readFileSync(new URL('../src/styles.css', import.meta.url), 'utf8').split(
    'prefers-color-scheme',
  )
  for (const [index, theme] of STYLE.split('prefers-color-scheme').entries()) {
    const colors = theme.match(/(?<=--)[\w-]+: #\w+/g)
    expect(colors).toHaveLength(11)
    for (const color of colors) expect(themes[index]).toContain(`--color-${color};`)
  }
})

function render(label, headline = 'Found') {
  const bars = [{ label, cells: [], figure: '$1', size: 1, isEstimated: false }]
  const block = { type: 'bars', headers: ['Name', 'Spend'], color: 'rest', bars } as const
  const outline = { headline, detail: '', introduction: '', sections: [], notes: [] }
  return marked(toMarkdown({ ...outline, filters: [{ label: 'Project', values: [label] }], lead: [block] }))
}

const PIECES = [
  '`',
  '``',
  '|',
  '\\',
  ' ',
  '\n',
  '\r',
  '@team',
  '#1',
  '[a](b)',
  '<b>',
  '*',
  '~',
  'www.a.io',
  'x',
]

test('any name stays inside one code span, in a line and in a cell', async () => {
  const withoutCode = (html) => html.replace(/<code>[^<]*<\/code>/g, '<code>')
  const plain = withoutCode(render({ name: 'shop' }))
  const names = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''))
  for (const name of await fc.sample(names, { seed: 18, numRuns: 1000 }))
    expect(withoutCode(render({ name })), name).toBe(plain)
  expect(render({ name: '@team|`a`' }).match(/<code>@team\|`a`<\/code>/g)).toHaveLength(2)
})

test('the marks of estimates strike nothing out', () => {
  const blank = { detail: '', introduction: '', filters: [], lead: [], sections: [], notes: [] }
  // A chat shows a backslash as it is.
  expect(toMarkdown({ ...blank, headline: 'Kept ~9 (~91%)' })).toContain('# Kept ~9 (~91%)')
  expect(render('Model', 'Kept ~9 (~91%) of ~10 (~<0.1%), for <$0.01')).toContain(
    '<h1>Kept ~9 (~91%) of ~10 (~&lt;0.1%), for &lt;$0.01</h1>',
  )
})
