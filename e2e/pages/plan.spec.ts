import { ClaudeTranscript } from '@tidemark/simulator'
import { planHistory, planRollout } from '@tidemark/simulator/scenarios/plan-history'
import { axeViolations, card, expect, headline, loaded, rows, test } from '../support/browser.ts'

const MINUTE_MS = 60_000

test('the headroom ages on a page left open, and each window goes when it resets', async ({
  page,
  serve,
}) => {
  const nowMs = Math.round(Date.now() / 1000) * 1000
  const windows = [
    [300, 29, nowMs + 30 * MINUTE_MS],
    [10_080, 9, nowMs + 120 * MINUTE_MS],
  ]
  const { url } = await serve(planRollout('a', [{ atMs: nowMs - 3 * MINUTE_MS, windows }]).write)
  await page.clock.install({ time: nowMs })
  await page.goto(url)
  const line = page.locator('p', { hasText: 'Plan left' })
  await expect(line).toContainText('Codex 71% (5h), 91% (week), 3m ago')
  await page.clock.fastForward(30 * MINUTE_MS)
  await expect(line).toContainText('Codex 91% (week), 33m ago')
  await page.clock.fastForward(90 * MINUTE_MS)
  await expect(line).toHaveCount(0)
})

test('choosing the plan as the unit leaves out the agents that are not on it', async ({ page, serve }) => {
  const { url } = await serve((home) => {
    planHistory({ seed: 1, pointsPerUsd: 16 }).write(home)
    new ClaudeTranscript().prompt('Go.').reply().write(home)
  })
  await page.goto(`${url}/cost?view=usage-windows`)
  await page.getByRole('radio', { name: /at a limit/ }).check()
  await expect(rows(card(page, 'Usage windows')).first()).toContainText(/limit reached.*100%/)
  await loaded(page)
  expect(await axeViolations(page)).toEqual([])

  await page.getByRole('radio', { name: 'Plan' }).click()
  await expect(page).toHaveURL(/agent=codex/)
  await expect(page.getByText('100% is your five hours of Codex')).toBeVisible()
  await page.getByRole('link', { name: 'Rebuilds' }).click()
  await expect(headline(page)).toHaveText(/^A typical .* took ~[\d.]+% of your five hours\.$/)
})

test('a unit that would mislead is not offered, even by an old link, and the page says why', async ({
  page,
  serve,
}) => {
  const { url } = await serve(planHistory({ seed: 1, steadyPointsPerHour: 10 }).write)
  await page.goto(`${url}/cost?view=usage-windows&unit=plan`)
  await expect(page.getByText('your Codex plan also drains while this machine is idle')).toBeVisible()
  await expect(page.getByRole('radio', { name: 'Plan' })).toHaveCount(0)
  await expect(rows(page).first()).toContainText('$')
})
