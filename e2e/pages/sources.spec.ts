import { join } from 'node:path'
import { card, expect, headline, rows } from '../support/browser.ts'
import { test } from './known-home.ts'

test('lists what was read, skipped, unknown and unpriced', async ({ page, server }) => {
  await page.goto('/sources')
  const read = card(page, 'What was read')
  await expect(headline(page)).toHaveText(/^Read 14 files .* 1 file could not be read in full/)
  await expect(rows(read).filter({ hasText: join(server.home, '.claude', 'projects') })).toContainText(
    'Read14',
  )
  await expect(card(page, 'What was skipped, and why').getByRole('listitem')).toHaveText([
    /orchard.*1 line.*not valid JSON/,
  ])
  await expect(rows(card(page, 'Unknown record types'))).toHaveText([/weather-report/])

  await rows(card(page, 'Unpriced models')).filter({ hasText: 'oracle-9000' }).getByRole('link').click()
  await expect(rows(page)).toHaveText([/Ask the oracle/])
})
