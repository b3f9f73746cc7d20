/** As first opened, a page is short and in plain words. */
import { cpSync } from 'node:fs'
import { expect, loaded, sidewaysScrollPx, test } from '../support/browser.ts'
import { hasCorpus, unpack } from '../support/corpus.ts'
import { removeFolder } from '../support/tidemark.ts'

const PAGES = ['/', '/sessions', '/rounds', '/compare', '/cost', '/window', '/memory', '/advisor', '/sources']
const JARGON = /\b(?:lanes?|segments?|carry (?:spend|saved)|rungs?|knee)\b|\$[\d.,]+\+/gi

/** `innerText` alone has every option of a closed select, of which the reader sees one. */
function readShownText() {
  const selects = Array.from(document.querySelectorAll('select')).filter((select) => select.checkVisibility())
  for (const select of selects) select.hidden = true
  const text = [document.body.innerText, ...selects.map((select) => select.selectedOptions[0]?.text)].join(
    ' ',
  )
  for (const select of selects) select.hidden = false
  return text
}

const copyOf = (name) => (home) => {
  const folder = unpack(name)
  cpSync(folder, home, { recursive: true })
  removeFolder(folder)
}

for (const [name, fill, args] of [
  ['the demo', () => {}, ['--demo']],
  ['the public home', copyOf('public-home'), []],
  ['the second home', copyOf('second-home'), []],
] as const) {
  test(`every page of ${name} keeps to its words and height`, async ({ page, serve }) => {
    test.skip(args.length === 0 && !hasCorpus)
    test.slow()
    const { url, get } = await serve(fill, [...args])
    const { items } = await get('/api/internal/sessions?sort=rounds&limit=2')
    const sessions = items.map(({ agent, sessionId }) => `/sessions/${agent}/${sessionId}`)
    expect(sessions).toHaveLength(2)
    for (const path of [...PAGES, ...sessions]) {
      const [maxWords, maxHeightPx] = sessions.includes(path) ? [450, 2400] : [350, 2000]
      await page.setViewportSize({ width: 1280, height: 800 })
      await page.goto(url + path)
      // The Advisor page replays the whole home, which takes long on a busy machine.
      await loaded(page, 60_000)
      const text = await page.evaluate(readShownText)
      expect.soft(text.trim().split(/\s+/).length, `words of ${path}`).toBeLessThanOrEqual(maxWords)
      expect
        .soft(await page.evaluate(() => document.body.scrollHeight), `height of ${path}`)
        .toBeLessThanOrEqual(maxHeightPx)
      // Real titles may use any word.
      if (args.length > 0) expect.soft(text.match(JARGON), path).toBeNull()
      await page.setViewportSize({ width: 390, height: 800 })
      await expect.poll(() => sidewaysScrollPx(page), `width of ${path}`).toBe(0)
    }
  })
}
