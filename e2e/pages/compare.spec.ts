import { card, expect, headline, rows } from '../support/browser.ts'
import { test } from './known-home.ts'

const SIDES = 'Compacted beside Uncompacted'

test('sets compacted sessions beside the others, and links to them', async ({ page }) => {
  await page.goto('/compare')
  const sides = card(page, SIDES)
  const cells = (name: string) => sides.getByRole('row', { name }).getByRole('cell')
  await expect(cells('Sessions')).toHaveText(['6', '8'])
  await expect(cells('Typical cost')).toHaveText([/^\$/, /^\$/])
  await expect(cells('Committed or shipped')).toHaveText(['67%', '25%'])
  await cells('Sessions').getByRole('link', { name: '8' }).click()
  await expect(rows(page)).toHaveCount(8)
})

test('gives counts for a group too small for a share', async ({ page }) => {
  await page.goto('/compare')
  await page.getByText('Outcomes by number of compactions').click()
  const groups = rows(card(page, 'Outcomes by number of compactions'))
  await expect(groups.locator('td:nth-child(2)')).toHaveText(['8', '4', '1', '1'])
  await expect(groups.locator('td:nth-child(6)')).toHaveText(['25%', '2 of 4', '1 of 1', '1 of 1'])
  await groups.first().locator('td:nth-child(6) a').click()
  await expect(rows(page)).toHaveText([/Wind the clockwork/, /Polish the lens/])
})

test('with no compacted session it gives the public result, marked as such', async ({ page }) => {
  await page.goto('/compare?project=lighthouse')
  await expect(headline(page)).toContainText(
    'No compactions in 7 sessions; public sessions (no fair sample) show',
  )
  await expect(card(page, 'The 20 tool calls after a compaction').getByRole('listitem')).toContainText([
    /Tool errors.*Public: /,
    /File revisits.*Public: /,
  ])
  await expect(page.getByRole('main')).not.toContainText(/NaN|undefined|Infinity|0 of 0/)
})

test('the cohorts survive a visit to another tab', async ({ page }) => {
  await page.goto('/compare?view=cohorts&cohort=project:orchard&against=project:lighthouse')
  for (const name of ['Context size', 'Compacted or not', 'Your cohorts'])
    await page.getByRole('link', { name }).click()
  await expect(card(page, 'Cohort A beside Cohort B').getByRole('link')).toHaveText(['6', '7'])
})

test('the list that Compare opens says what it holds, and sorts by project', async ({ page }) => {
  await page.goto('/sessions?minRounds=2')
  await expect(headline(page)).toHaveText('Both sessions were compacted, up to 3 times each.')
  await page.getByRole('button', { name: 'Remove the filter: 2 or more compactions' }).click()
  await page.getByLabel('Order').selectOption('By project')
  await expect(page).toHaveURL('/sessions?sort=project&order=asc')
  await expect(rows(page).last()).toContainText('orchard')
  await expect(rows(page).nth(1)).toContainText('lighthouse')
})
