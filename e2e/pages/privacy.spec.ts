import { expect, loaded, rows } from '../support/browser.ts'
import { PAGES, PLANS, test } from './known-home.ts'

test('the switch leaves no name, path or title in any page, and is remembered', async ({ page, server }) => {
  const secrets = ['orchard', 'lighthouse', '/home/demo', server.home, ...PLANS.map(({ title }) => title)]
  const secretsInPage = async () => {
    const html = (await page.content()).replaceAll('<wbr>', '')
    return secrets.filter((secret) => html.includes(secret))
  }
  await page.goto('/sessions')
  await expect(page.getByText('10 of 14')).toBeVisible()
  expect(await secretsInPage()).toEqual(expect.arrayContaining(['orchard', 'Mulch the plums']))

  await page.getByRole('switch', { name: 'Hide names' }).click()
  await expect(rows(page).first()).toContainText(/^Session \w{8}.*Project \d/)
  for (const path of PAGES) {
    await page.goto(path)
    await loaded(page)
    expect(await secretsInPage(), path).toEqual([])
  }

  await page.goto('/sessions?project=orchard')
  await expect(page.getByLabel('Project', { exact: true }).locator(':checked')).toHaveText('Hidden project')
  await page.getByRole('switch', { name: 'Hide names' }).click()
  await expect(page.getByText('Prune the pear trees').first()).toBeVisible()
})
