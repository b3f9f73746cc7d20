import { ClaudeTranscript } from '@tidemark/simulator'
import { card, expect, headline, rows, stat } from '../support/browser.ts'
import { test } from './known-home.ts'

// A million tokens of this model cost $5 fresh, $0.50 read, $10 written for an hour, and $25 as output.
test('prices a round with known figures, keeping estimates apart', async ({ page, serve }) => {
  const { url } = await serve((home) =>
    new ClaudeTranscript({ model: 'claude-opus-4-6', cacheTtl: '1h' })
      .prompt('Go.')
      .reply({ usage: { cacheWriteTokens: 160_000, outputTokens: 1000 } })
      .compact({ reportedPreTokens: 162_000, summary: 'x'.repeat(12_500) })
      .reply({ usage: { cacheReadTokens: 25_000, cacheWriteTokens: 27_000, outputTokens: 1000 } })
      .write(home),
  )
  await page.goto(`${url}/cost?view=compactions`)
  const bill = card(page, 'What you pay for')
  await expect(stat(bill, 'Summarising, recorded.*')).toHaveText('$0.00')
  // 160k read, 4.2k written, 5k of output.
  await expect(stat(bill, 'Summarising, estimated.*')).toHaveText('~$0.25')
  // 25k read and 27k written, less the 160k read and 2k written of carrying on.
  await expect(stat(bill, 'Rebuilding the cache.*')).toHaveText('~$0.18')
  await expect(headline(page)).toHaveText('1 compaction cost ~$0.43.')

  // 160k and 27k written, 25k read, 2k of output.
  await page.getByRole('link', { name: 'Spend', exact: true }).click()
  await expect(headline(page)).toHaveText(/came to \$1\.93; .* ~22% as much/)
  await card(page, 'Spend by model').getByText('$1.93').hover()
  await expect(page.getByRole('tooltip')).toHaveText('$1.9325 at list price')
})

test('ranks compactions, and names what has no price', async ({ page }) => {
  await page.goto('/cost?view=spend')
  await expect(headline(page)).toHaveText(/came to ~\$[\d.]+;/)
  await expect(rows(card(page, 'Spend by model')).filter({ hasText: 'oracle-9000' })).toContainText(
    'Unknown: no price',
  )

  await page.getByRole('link', { name: 'Compactions' }).click()
  await card(page, 'Costliest compactions').getByRole('link', { name: 'See all 9' }).click()
  await expect(rows(page)).toHaveCount(9)
})

test('says about how much output an old client left out', async ({ page, serve }) => {
  const { url } = await serve((home) =>
    new ClaudeTranscript({ clientVersion: '2.0.55' })
      .prompt('Go.')
      .reply({ text: 'x'.repeat(25_000), isOutputStub: true })
      .write(home),
  )
  await page.goto(`${url}/cost?view=compactions`)
  await expect(page.getByText('No compaction to price')).toBeVisible()
  await page.getByRole('link', { name: 'Spend', exact: true }).click()
  await expect(card(page, 'Spend by model')).toContainText('leaves out ~10k output tokens, worth ~$0.25')
})

test('weighs the bill against the saving over one set of rounds, and says which', async ({ page, serve }) => {
  const { url } = await serve((home) => {
    // The second round was summarised by a model with no price, so only its saving and rebuild are known.
    for (const [index, model] of ['claude-opus-4-6', 'oracle-9000'].entries())
      new ClaudeTranscript({ model, cacheTtl: '1h', sessionId: `weighed-${index}` })
        .prompt('Go.')
        .reply({ usage: { cacheWriteTokens: 160_000 } })
        .compact({ reportedPreTokens: 162_000, summary: 'x'.repeat(12_500) })
        .switchModel('claude-opus-4-6')
        .reply({ usage: { cacheReadTokens: 25_000, cacheWriteTokens: 27_000 } })
        .reply({ usage: { cacheReadTokens: 52_000 } })
        .reply({ usage: { cacheReadTokens: 52_000 } })
        .write(home)
  })
  await page.goto(`${url}/cost?view=compactions`)
  await page.getByText('Did they pay back?').click()
  const bill = card(page, 'Did they pay back?')
  await expect(bill).toContainText('covers the 1 of 2 compactions whose whole cost is known')
  await expect(stat(bill, 'Cost')).toHaveText('~$0.43')
  // Two requests that did not read 110k.
  await expect(stat(bill, 'Re-sending saved')).toHaveText('~$0.11')
  await expect(stat(bill, 'Net saving')).toHaveText('about −$0.32')
})

test('the Overview links its spend and bill to their formulas', async ({ page }) => {
  await page.goto('/')
  await page.getByText('Spend by day').click()
  const links = card(page, 'Spend by day').getByRole('link', { name: /^How this is worked out/ })
  await expect(links).toHaveCount(2)
  await links.nth(1).click()
  await expect(page.getByRole('heading', { name: 'Cost of a compaction' })).toBeInViewport()
})
