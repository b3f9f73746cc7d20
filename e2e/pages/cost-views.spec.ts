import { ClaudeTranscript } from '@tidemark/simulator'
import { axeViolations, card, expect, headline, loaded, rows, sidewaysScrollPx } from '../support/browser.ts'
import { testOnHome } from '../support/served-home.ts'

const used = (cacheReadTokens: number, cacheWriteTokens: number) => ({
  usage: { cacheReadTokens, cacheWriteTokens },
})
const repeat = (count: number, step: () => unknown) => Array.from({ length: count }, step)

// A million tokens cost $0.50 read and $10 written. The round drops 110k; the round's rebuild loses 27k, and the break 80k.
const transcript = new ClaudeTranscript({ model: 'claude-opus-4-6', cacheTtl: '1h' })
  .prompt('Go.')
  .reply(used(0, 40_000))
  .reply(used(40_000, 120_000))
repeat(60, () => transcript.reply(used(160_000, 0)))
transcript.compact({ reportedPreTokens: 162_000, summary: 'x'.repeat(12_330) }).reply(used(25_000, 27_000))
repeat(9, () => transcript.reply(used(52_000, 0)))
transcript
  .reply(used(52_000, 48_000))
  .wait(2 * 3_600_000)
  .reply(used(20_000, 80_000))
const SESSION = `/sessions/claude-code/${transcript.sessionId}`

const test = testOnHome((home) => transcript.write(home))

test('opens with the costliest cause of rebuilds, in a unit that lasts across reloads', async ({ page }) => {
  await page.goto('/cost')
  await expect(headline(page)).toHaveText(/^Rebuilding the cache cost ~\$1\.00; 75% of that followed a break/)
  const cause = card(page, 'Cache expired')
  await expect(cause).toContainText('hand off a large session')
  await expect(rows(cause)).toHaveText([/1~\$0\.76$/])
  await page.getByRole('radio', { name: 'Tokens' }).click()
  await page.reload()
  await expect(headline(page)).toContainText('cost ~107k tokens')
  await page.getByText('Every rebuild with this cause').click()
  const rebuilds = rows(card(page, 'Every rebuild with this cause'))
  await expect(rebuilds).toHaveText([/request 74.*2h 00m80k~80k/])

  // Of a spend of $8.25.
  await page.getByRole('radio', { name: 'Share of usage' }).click()
  await rebuilds.getByRole('link', { name: '~9.2%' }).click()
  await expect(page).toHaveURL(/transcript=main&request=74/)
})

test('on a phone, a tapped cause brings its remedy into view', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 560 })
  await page.goto('/cost')
  await page.getByRole('button', { name: /^After a compaction/ }).click()
  await expect(page.getByText('Start a new session for each new task.')).toBeInViewport({ ratio: 1 })
  await page.reload()
  await expect(rows(card(page, 'After a compaction'))).toHaveText([/~\$0\.26$/])
})

test('explores a threshold, with its compactions and nothing to paste', async ({ page }) => {
  await page.goto('/cost#what-if')
  await expect(headline(page)).toContainText('Leave auto-compaction as it is')
  await page.getByLabel('Threshold', { exact: true }).selectOption({ label: '367k tokens' })
  await page.reload()
  await expect(page.getByLabel('Threshold', { exact: true }).locator('option:checked')).toHaveText(
    '367k tokens',
  )
  await expect(page.getByText('Compacted three times')).toBeVisible()
  await expect(page.getByText('tidemark set')).toHaveCount(0)
})

test('leads from a usage window to the rounds in it', async ({ page }) => {
  await page.goto('/cost?view=usage-windows')
  await expect(rows(page)).toHaveText([/1 compaction and 2 rebuilds~\$0\.43~\$1\.00\$8\.25/])
  await page.getByRole('link', { name: '~$0.43' }).click()
  await expect(headline(page)).toHaveText(/^1 compaction left the context at /)
  await expect(rows(page)).toContainText(['~$0.43'])
})

test('draws a round’s payback, and where the window would have been full', async ({ page }) => {
  await page.goto(SESSION)
  await page.getByRole('link', { name: 'The compaction' }).click()
  const round = card(page, 'The compaction')
  await round.getByText('Sizes, cost and payback').click()
  await expect(round.getByRole('heading', { name: 'Paid back at request ~9 of 12' })).toBeVisible()
  await expect(round).toContainText('The saving stops at request ~11')
  await expect(round.locator('.recharts-line')).toHaveCount(2)
})

test('a figure leads to its formula', async ({ page }) => {
  await page.goto('/cost?view=compactions')
  await page.getByText('Did they pay back?').click()
  await page.getByRole('link', { name: 'How this is worked out: what it saved' }).click()
  await expect(page.getByRole('heading', { name: 'What it saved' })).toBeInViewport()
})

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  const views = ['compactions', 'what-if', 'usage-windows', 'spend'].map((view) => `/cost?view=${view}`)
  for (const path of ['/cost', ...views, '/formulas', SESSION]) {
    test(`${path} is accessible and fits: ${colorScheme}, ${width} px`, async ({ page }) => {
      await page.emulateMedia({ colorScheme })
      await page.setViewportSize({ width, height: 900 })
      await page.goto(path)
      if (path === SESSION) await page.getByRole('link', { name: 'The compaction' }).click()
      await loaded(page)
      expect(await axeViolations(page)).toEqual([])
      expect(await sidewaysScrollPx(page)).toBe(0)
    })
  }
}

test('marks a threshold that is too low', async ({ page, serve }) => {
  const large = new ClaudeTranscript({ model: 'claude-opus-4-5' }).prompt('Go.').reply(used(0, 90_000))
  repeat(50, () => large.reply(used(90_000, 100_000)))
  const { url } = await serve((home) => large.write(home))
  await page.goto(new URL('/cost?view=what-if', url).href)
  await page.getByLabel('Threshold', { exact: true }).selectOption({ label: '80k tokens (too low)' })
  await expect(page.getByText('Too low to set. A recent session needs ~127k tokens')).toBeVisible()
})

test('without prices, savings are unknown', async ({ page, serve }) => {
  const unpriced = new ClaudeTranscript({ model: 'oracle-9000' }).prompt('Go.').reply()
  await page.goto((await serve((home) => unpriced.write(home))).url)
  await expect(card(page, 'What to change')).toContainText('Savings are unknown')
})
