import { card, expect, rows } from '../support/browser.ts'
import { test } from './known-home.ts'

test('Sources says what each agent records, and why not', async ({ page }) => {
  await page.goto('/sources')
  const agents = card(page, 'What each agent records')
  await agents.getByText('What each agent records').click()
  await expect(rows(agents)).toHaveCount(7)
  await expect(agents.getByText('Only recent clients record which messages stay.')).toBeVisible()
  const reason = agents.getByText('is encrypted')
  await expect(reason).toBeHidden()
  await agents.getByText('What Codex leaves out').click()
  await expect(reason).toBeVisible()
})
