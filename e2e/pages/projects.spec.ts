import { writeClaudeSession } from '@tidemark/simulator/scenarios/small-sessions'
import { card, expect } from '../support/browser.ts'
import { testOnHome } from '../support/served-home.ts'

const test = testOnHome((home) => {
  writeClaudeSession(home, 'one', '/gone/work/cli')
  writeClaudeSession(home, 'two', '/gone/work/cli/.worktrees/2')
  writeClaudeSession(home, 'script', '/gone/play/cli', { entrypoints: ['sdk-cli'] })
})

test('a worktree has its project’s label, and automated sessions wait to be asked for', async ({ page }) => {
  await page.goto('/sessions')
  const rows = page.getByRole('row').filter({ hasText: 'Task' })
  await expect(rows).toHaveText([/work\/cli/, /work\/cli/])
  await expect(page.getByText('1 automated session left out.')).toBeVisible()
  await page.getByRole('button', { name: 'Show', exact: true }).click()
  await expect(rows).toHaveCount(3)
  await page.getByLabel('Project', { exact: true }).selectOption({ label: 'play/cli' })
  await expect(rows).toHaveText([/play\/cli · automated/])
})

test('an automated session is not live, but is in the list that spend opens', async ({ page }) => {
  await page.goto('/')
  await expect(card(page, 'Live sessions').getByRole('listitem')).toHaveCount(2)
  await page.getByText('Spend by day').click()
  await page.locator('a[href*="sort=cost"]').first().click()
  await expect(page.getByRole('row').filter({ hasText: 'Task' })).toHaveCount(3)
})
