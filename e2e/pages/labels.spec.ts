import { ClaudeTranscript } from '@tidemark/simulator'
import { card, expect, headline, rows, sidewaysScrollPx } from '../support/browser.ts'
import { test } from './known-home.ts'

test('hidden names tell apart sessions whose ids start with the time', async ({ page, serve }) => {
  const ids = [
    '019cb2f1-0a10-7c21-9d3e-5b1f00aa11bb',
    '019cb2f1-0a55-7e02-8a10-77c400cc22dd',
    'ses_3f1a9c2e1ffeAbCdEf12345678',
    'ses_3f1a9c2d7ffeGhIjKl87654321',
  ]
  const { url } = await serve((home) => {
    for (const [index, sessionId] of ids.entries())
      new ClaudeTranscript({ seed: index + 1, sessionId, startAtMs: Date.UTC(2026, 2, 9 - index) })
        .prompt('Go.')
        .reply()
        .write(home)
  })
  await page.goto(`${url}/sessions`)
  await page.getByRole('switch', { name: 'Hide names' }).click()
  await expect(rows(page).getByRole('link')).toHaveText(
    ['00aa11bb', '00cc22dd', '12345678', '87654321'].map((end) => `Session ${end}`),
  )
})

test('a link from fast mode or an unrecorded model finds just its sessions', async ({ page, serve }) => {
  const { url } = await serve((home) => {
    const start = (seed: number, title: string) =>
      new ClaudeTranscript({ seed, model: 'claude-haiku-4-5' }).title(title).prompt('Go.')
    const usage = { input_tokens: 100, output_tokens: 10 }
    const answer = (id: string, message: object) => ({
      type: 'assistant',
      uuid: id,
      timestamp: '2026-03-02T12:00:00.000Z',
      message: { id, role: 'assistant', content: [{ type: 'text', text: 'Done.' }], ...message },
    })
    start(1, 'Plain').reply().write(home)
    start(2, 'Hasty')
      .raw(answer('fast', { model: 'claude-haiku-4-5', usage: { ...usage, speed: 'fast' } }))
      .write(home)
    start(3, 'Nameless').raw(answer('nameless', { usage })).write(home)
  })
  for (const [model, title] of [
    ['(fast mode)', /Hasty/],
    ['(model not recorded)', /Nameless/],
  ] as const) {
    await page.goto(`${url}/sources`)
    await rows(card(page, 'Unpriced models')).filter({ hasText: model }).getByRole('link').click()
    await expect(rows(page)).toHaveText([title])
  }
  await page.goto(`${url}/sessions?model=(model not recorded)`)
  await expect(rows(page)).toHaveText([/Nameless/])
})

test.describe(() => {
  // The server is in New York. Noon there on 2 March is already 3 March here.
  test.use({ timezoneId: 'Asia/Tokyo' })

  test('a session shows the day by which the filter finds it, and the zone is named', async ({ page }) => {
    await page.goto('/sessions?since=2026-03-02&until=2026-03-02')
    await expect(rows(page)).toHaveText([/Prune the pear trees.*Mar 2, 2026/])
    await expect(page.getByText('Times are in America/New_York')).toBeVisible()
  })
})

test('on a phone, Formulas keeps the words of its tables whole', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto('/formulas')
  await expect(headline(page)).toBeVisible()
  const isWholeByWord = await page.locator('main table').evaluateAll((tables) =>
    tables.flatMap((table) => {
      const words: [string, boolean][] = []
      const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT)
      for (let text = texts.nextNode(); text; text = texts.nextNode())
        for (const { 0: word, index } of (text.textContent ?? '').matchAll(/\w+/g)) {
          const range = new Range()
          range.setStart(text, index)
          range.setEnd(text, index + word.length)
          words.push([word, range.getClientRects().length === 1])
        }
      return words
    }),
  )
  expect(isWholeByWord.length).toBeGreaterThan(0)
  expect(isWholeByWord.filter(([, isWhole]) => !isWhole)).toEqual([])
  expect(await sidewaysScrollPx(page)).toBe(0)
})
