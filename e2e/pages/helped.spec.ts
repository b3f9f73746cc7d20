import {
  axeViolations,
  card,
  expect,
  headline,
  loaded,
  rows,
  sidewaysScrollPx,
  stat,
  test,
} from '../support/browser.ts'
import { runTidemark } from '../support/tidemark.ts'
import { ClaudeTranscript } from '@tidemark/simulator'

test('the demo shows what its hook did, one click from the Advisor page', async ({ page, serve }) => {
  const { url } = await serve(() => {}, ['--demo'])
  await page.goto(`${url}/advisor`)
  await page.getByRole('link', { name: 'Did it help?' }).click()
  await expect(stat(card(page, 'Known exactly'), 'Suggestions followed')).toContainText(/[1-9]/)
  await expect(rows(card(page, 'Before and after'))).toHaveText([
    /Cost per request.*% to /,
    /Compactions per session/,
  ])
  await loaded(page)
  expect((await page.locator('body').innerText()).split(/\s+/).length).toBeLessThanOrEqual(350)
  expect(await axeViolations(page)).toEqual([])
  await page.setViewportSize({ width: 390, height: 800 })
  await expect.poll(() => sidewaysScrollPx(page)).toBe(0)
})

test('an open page learns of each change, and leads to the earlier ones', async ({ page, serve }) => {
  const { url, home } = await serve((folder) => new ClaudeTranscript().prompt('Go.').reply().write(folder))
  await page.goto(`${url}/advisor?view=helped`)
  await expect(headline(page)).toContainText('nothing to judge')
  await runTidemark(home, ['advisor', 'install', '--yes'])
  await runTidemark(home, ['set', 'advisor', '--strict', '--yes'])
  await expect(page.getByText(/Advisor: --strict.*since/)).toBeVisible()
  await card(page, 'Your other changes').getByRole('link', { name: 'The hook in Claude Code' }).click()
  await expect(card(page, 'Your other changes')).toContainText('Advisor: --strict')
})
