import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { convertMarkdown } from '../src/pages/formulas/markdown-plugin.ts'

const ROOT = join(import.meta.dirname, '../../..')
const pages = ['costs', 'memory'].map((name) =>
  convertMarkdown(readFileSync(join(ROOT, `docs/${name}.md`), 'utf8')),
)
const slugs = pages.flatMap(({ headings }) => headings.map(({ id }) => id))

/** A topic is given to `Explain` directly, or sits in a `topic` field on its way there. */
function topicsUnder(folder: string) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [
      ...readFileSync(join(ROOT, folder, path), 'utf8').matchAll(/\btopic(?:="|: ')([^"']+)/g),
    ])
    .map(([, topic]) => topic)
}

test.each(['apps/web/src', 'packages/reports/src'])('every topic in %s has a heading', (folder) => {
  const topics = topicsUnder(folder)
  expect(topics.length).toBeGreaterThan(0)
  expect(topics.filter((topic) => !slugs.includes(topic))).toEqual([])
})

test('no two headings share a slug, since the slug chooses the page', () => {
  expect(new Set(slugs).size).toBe(slugs.length)
})

test('every link in the pages leads to one of their headings', () => {
  const html = pages.map((page) => page.html).join('')
  const targets = [...html.matchAll(/href="#?([^"]*)"/g)].map(([, target]) => target)
  expect(targets.length).toBeGreaterThan(0)
  expect(targets.filter((target) => !slugs.includes(target))).toEqual([])
})
