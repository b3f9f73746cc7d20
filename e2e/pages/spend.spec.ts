import { BranchWork } from '@tidemark/simulator/scenarios/branch-work'
import { card, expect, rows } from '../support/browser.ts'
import { test } from './known-home.ts'

const URL_12 = 'https://github.com/acme/shop/pull/12'

// Each request costs $1.
function writeHome(home: string) {
  const work = (id: string, day: number, cwd?: string) => new BranchWork(id, Date.UTC(2026, 3, day, 12), cwd)
  work('opener', 1).on('main', 2).on('cart', 3).compact().open(URL_12).on('main', 5).write(home)
  work('reviewer', 2).on('cart', 2).write(home)
  work('blogger', 3, '/work/blog').on('main', 4).write(home)
}

test('says what a pull request cost, and leads to its sessions and back', async ({ page, serve }) => {
  const { url } = await serve(writeHome)
  await page.goto(`${url}/cost?view=spend`)
  await page.getByRole('radio', { name: 'Pull request' }).check()
  const table = card(page, 'Spend by pull request')
  await expect(rows(table).first().getByRole('cell')).toHaveText(['shop#12', '2', '8', '1', '25%', '$8.00'])
  await expect(rows(table).last()).toContainText(/No pull request recorded.*\$9\.00/)
  await expect(table.getByRole('link', { name: 'Open shop#12 on github.com' })).toHaveAttribute(
    'href',
    URL_12,
  )

  await table.getByRole('link', { name: 'shop#12', exact: true }).click()
  await expect(page).toHaveURL(/sessions/)
  await expect(rows(page)).toContainText(['$6.00', '$2.00'])
  await expect(page.getByRole('button', { name: 'Remove the filter: shop#12' })).toBeVisible()

  await page.goto(`${url}/sessions/claude-code/reviewer`)
  await page.getByRole('link', { name: 'shop#12', exact: true }).click()
  await expect(rows(table)).toHaveText([/shop#12.*\$8\.00/])
})

test("keeps two projects' main apart, and hides names on request", async ({ page, serve }) => {
  const { url } = await serve(writeHome)
  await page.goto(`${url}/cost?view=spend&by=branch`)
  await expect(rows(page)).toHaveText([
    /main in shop.*\$7\.00/,
    /cart in shop.*\$6\.00/,
    /main in blog.*\$4\.00/,
  ])
  await rows(page).last().getByRole('link').click()
  await expect(page).toHaveURL(/sessions/)
  await expect(rows(page)).toHaveText([/\$4\.00/])

  await page.evaluate(() => localStorage.setItem('tidemark.private', 'true'))
  for (const search of ['by=branch&branch=cart', 'by=pull-request&pullRequest=shop%2312']) {
    await page.goto(`${url}/cost?view=spend&${search}`)
    await expect(rows(page)).toHaveText([/^Hidden/])
    await expect(page.getByRole('main')).not.toContainText(/shop|cart/)
  }
})
