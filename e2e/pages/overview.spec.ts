import { ClaudeTranscript } from '@tidemark/simulator'
import { planted } from '@tidemark/simulator/scenarios/planted'
import { card, expect, headline, rows, stat } from '../support/browser.ts'
import { test } from './known-home.ts'

test('shows the planted rounds and sessions', async ({ page, server }) => {
  await page.goto('/')
  await expect(headline(page)).toHaveText((await server.get('/api/internal/overview')).headline)
  await expect(page.getByText(/Mar 2\s–\s15, 2026/)).toBeVisible()

  const rounds = card(page, 'Compactions by day')
  await expect(stat(rounds, 'Compactions')).toHaveText('9')
  await expect(rounds).toContainText(/7 auto\w*\s*2 manual/)
  await expect(card(page, 'What typical looks like')).toContainText(/Context before160k.*Context after40k/)
  await expect(card(page, 'Live sessions')).toHaveCount(0)

  await page.getByText('Which sessions are counted').click()
  const sessions = card(page, 'Which sessions are counted')
  await expect(stat(sessions, 'Sessions counted')).toHaveText('11 and 3 smaller, left out')
  await expect(stat(sessions, 'Compacted')).toHaveText('6')
  await expect(stat(sessions, 'Not compacted')).toHaveText('5')
})

test('each count links to as many rows', async ({ page }) => {
  const linkOf = (label) => stat(page.getByRole('main'), label).getByRole('link').first()
  for (const [link, count] of [
    [linkOf('Compactions'), 9],
    [page.getByRole('link', { name: '2 manual' }), 2],
    [linkOf('Sessions counted'), 11],
    [linkOf('Compacted'), 6],
    [linkOf('Not compacted'), 5],
    [page.getByRole('link', { name: '3 smaller' }), 3],
  ] as const) {
    await page.goto('/')
    await page.getByText('Which sessions are counted').click()
    await link.click()
    await expect(rows(page)).toHaveCount(count)
  }
})

test('the dropped messages open their list', async ({ page, serve }) => {
  await page.goto((await serve((home) => planted().write(home))).url)
  await stat(page.getByRole('main'), 'They dropped').getByRole('link', { name: '~1' }).click()
  await expect(page.getByRole('list', { name: 'Facts' }).getByRole('listitem')).toHaveText([/in Welsh/])
})

test('the size floor is adjustable, and kept in the URL', async ({ page }) => {
  await page.goto('/')
  await page.getByText('Which sessions are counted').click()
  await page.getByLabel('Size floor').selectOption('Any size')
  await expect(page).toHaveURL('/?minBytes=0')
  await page.reload()
  await expect(stat(page.getByRole('main'), 'Not compacted')).toHaveText('8')
})

test('a day opens its rounds, by mouse or keyboard', async ({ page }) => {
  await page.goto('/')
  const chart = card(page, 'Compactions by day').getByRole('application')
  await chart.locator('.recharts-bar rect').first().hover()
  await expect(card(page, 'Compactions by day').getByRole('status')).toContainText('Mar 2, 2026')
  await page.mouse.down()
  await page.mouse.up()
  await expect(page).toHaveURL('/rounds?since=2026-03-02&until=2026-03-02')
  await expect(rows(page)).toHaveCount(3)

  await page.goto('/')
  await chart.focus()
  await page.keyboard.press('ArrowRight')
  await expect(card(page, 'Compactions by day').getByRole('status')).toContainText('Mar 3, 2026')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/rounds?since=2026-03-03&until=2026-03-03')
  await expect(rows(page)).toHaveCount(2)
})

test('dragging across days narrows the dates to them', async ({ page }) => {
  await page.goto('/')
  const chart = card(page, 'Compactions by day')
  await chart.locator('.recharts-bar rect').nth(3).hover()
  await expect(chart.getByRole('status')).toContainText('Mar 5, 2026')
  await page.mouse.down()
  await chart.locator('.recharts-bar rect').nth(1).hover()
  await expect(chart.getByRole('status')).toContainText('Mar 3, 2026')
  await page.mouse.up()
  await expect(page).toHaveURL('/?since=2026-03-03&until=2026-03-05')
  await expect(stat(chart, 'Compactions')).toHaveText('4')
})

test('daily bars stay legible for one day and for two sparse years', async ({ page, serve }) => {
  const starts = [Date.UTC(2024, 2, 2, 17), Date.UTC(2024, 3, 2, 17), Date.UTC(2026, 2, 2, 17)]
  const { url } = await serve((home) => {
    for (const startAtMs of starts)
      new ClaudeTranscript({ startAtMs }).prompt('Go.').reply().compact().reply().write(home)
  })
  const bars = card(page, 'Compactions by day').locator('.recharts-bar rect')
  const boxes = () => bars.evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().toJSON()))

  await page.goto(url)
  await expect(bars).toHaveCount(3)
  const [first, second, third] = await boxes()
  expect(first.width).toBeGreaterThanOrEqual(2)
  expect((second.x - first.x) / (third.x - first.x)).toBeCloseTo(31 / 730, 2)

  await page.goto(`${url}/?since=2026-03-02`)
  await expect(bars).toHaveCount(1)
  expect((await boxes())[0].width).toBeLessThan(40)
})
