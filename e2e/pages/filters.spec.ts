import { card, expect, headline, rows, stat } from '../support/browser.ts'
import { test } from './known-home.ts'

test('a filter is readable in the URL, and survives navigation, reload and Back', async ({ page }) => {
  await page.goto('/')
  const project = page.getByLabel('Project', { exact: true })
  await project.selectOption('orchard')
  await expect(page).toHaveURL('/?project=/home/demo/orchard')
  await expect(page.getByLabel('Agent')).toHaveCount(0)

  const navigation = page.getByRole('navigation', { name: 'Pages' })
  await navigation.getByRole('link', { name: 'Sources' }).click()
  await navigation.getByRole('link', { name: 'Sessions' }).click()
  await expect(page).toHaveURL('/sessions?project=/home/demo/orchard')
  await page.reload()
  await expect(rows(page)).toHaveCount(6)

  await page.getByRole('button', { name: 'Clear filters' }).click()
  await expect(page).toHaveURL('/sessions')
  await expect(page.getByText('10 of 14')).toBeVisible()
  await page.goBack()
  await expect(project.locator(':checked')).toHaveText('orchard')
  await expect(rows(page)).toHaveCount(6)
})

test('filters by model and by days', async ({ page }) => {
  await page.goto('/sessions')
  await page.getByLabel('Model').selectOption('oracle-9000')
  await expect(rows(page)).toHaveText([/Ask the oracle/])

  await page.goto('/')
  await page.getByLabel('Dates').selectOption('Custom dates')
  await page.getByLabel('First day').fill('2026-03-03')
  await page.getByLabel('Last day').fill('2026-03-04')
  await expect(page).toHaveURL('/?since=2026-03-03&until=2026-03-04')
  await expect(stat(card(page, 'Compactions by day'), 'Compactions')).toHaveText('3')

  await page.getByLabel('Dates').selectOption('Last 30 days')
  await expect(page).toHaveURL('/?since=30d')
  await expect(page.getByLabel('First day')).toHaveCount(0)
})

test('no compactions and no matching sessions are different states', async ({ page }) => {
  await page.goto('/?project=lighthouse')
  await expect(card(page, 'Compactions by day')).toContainText('No compactions in 7 sessions')

  await page.goto('/?project=nowhere')
  await expect(headline(page)).toHaveText('No sessions match these filters.')
  await page.getByRole('button', { name: 'Show all sessions' }).click()
  await expect(stat(card(page, 'Compactions by day'), 'Compactions')).toHaveText('9')
})
