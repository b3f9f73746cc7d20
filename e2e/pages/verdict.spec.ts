import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range, scripted, slippingAt80k, worseAfterRounds } from '@tidemark/simulator/scenarios/calls'
import { toComparison } from '../../packages/reports/src/comparison/promised.ts'
import {
  axeViolations,
  card,
  expect,
  headline,
  loaded,
  rows,
  sidewaysScrollPx,
  stat,
} from '../support/browser.ts'
import { testOnHome } from '../support/served-home.ts'
import { runTidemark } from '../support/tidemark.ts'

const VIEWS = ['', 'view=knee', 'view=cohorts', 'view=cohorts&cohort=project:orchard', 'view=agents']

/** One pi session with a round that no request follows. */
function writePiSession(home: string) {
  const at = (second: number) => new Date(Date.UTC(2026, 2, 1, 12, 0, second)).toISOString()
  const usage = { input: 120_000, output: 10, cacheRead: 0, cacheWrite: 0 }
  const reply = {
    role: 'assistant',
    model: 'claude-opus-4-6',
    content: [{ type: 'text', text: 'Hello' }],
    usage,
  }
  const records = [
    { type: 'session', version: 3, id: 'b1f0c2d4', timestamp: at(0), cwd: '/home/demo/pond' },
    { type: 'message', id: 'a1', parentId: null, timestamp: at(1), message: { role: 'user', content: 'Go' } },
    { type: 'message', id: 'a2', parentId: 'a1', timestamp: at(2), message: reply },
    {
      type: 'compaction',
      id: 'a3',
      parentId: 'a2',
      timestamp: at(3),
      summary: 'Said hello.',
      firstKeptEntryId: 'a2',
    },
  ]
  const folder = join(home, '.pi/agent/sessions/--home-demo-pond--')
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(folder, '2026-03-01T12-00-00-000Z_b1f0c2d4.jsonl'),
    records.map((record) => `${JSON.stringify(record)}\n`).join(''),
  )
}

/** The sessions with a knee are too small in context to serve as controls, so the worked example stands. */
const test = testOnHome((home) => {
  for (const transcript of [...worseAfterRounds(), ...slippingAt80k()]) transcript.write(home)
  writePiSession(home)
})

test('opens with the verdict that the commands print, for one agent at a time', async ({ page, server }) => {
  const verdict = 'In Claude Code, you see about two extra tool errors per compaction.'
  await page.goto('/compare')
  await expect(headline(page)).toHaveText(verdict)
  const effects = card(page, 'The 20 tool calls after a compaction')
  await expect(effects.getByRole('listitem')).toContainText([
    /About two extra tool errors per compaction\.$/,
    /Yours: .*too few to judge.*Public: /,
    /Yours: .*too few to judge\.$/,
  ])
  await page.getByText('How this is worked out').click()
  await expect(rows(card(page, 'How this is worked out'))).toHaveText([
    /5\.0 → 20\.0.*\+10\.0 \(\+0\.2 to \+19\.8\)/,
  ])
  await page.getByText('Manual against automatic, and more').click()
  await expect(rows(card(page, 'Comparisons table')).first()).toHaveText(
    'Manual against automatic0 and 8Too few to judge.',
  )
  await page.getByText('Other agents').click()
  await expect(stat(card(page, 'Other agents'), 'pi')).toContainText('too early to judge')

  const run = async (...args: string[]) => (await runTidemark(server.home, args)).stdout
  const printed = JSON.parse(await run('compare', '--json'))
  const served = await server.get('/api/internal/compare')
  expect(printed).toEqual(toComparison({ ...served, knees: await server.get('/api/internal/compare/knees') }))
  expect(printed).toMatchObject({
    headline: verdict,
    verdicts: [
      { agent: 'claude-code', verdict: 'worse' },
      { agent: 'pi', verdict: 'not-enough-data' },
    ],
  })
  expect(await run('report')).toContain(verdict)
  const text = await run('compare')
  expect(text.split('\n')[0]).toBe(verdict)
  expect(text).toMatch(/Sessions +9 +19/)
  expect(text).toContain('Public sessions are no fair sample')
  // The numbered notes at the end are the reasons that the exports give.
  expect(text.split('\n  [1]')[0]).not.toMatch(/\b(round|lane|rung|knee|bill)s?\b/i)
  expect(text).not.toMatch(/([A-Z][^.\n]+\.) \1/)

  await effects.getByRole('link', { name: '8 of 8 compactions could be judged' }).click()
  await expect(rows(page)).toHaveCount(8)
})

test('marks the knee, and keeps the session type in the URL', async ({ page }) => {
  await page.goto('/compare')
  await page.getByRole('link', { name: 'Context size' }).click()
  await expect(headline(page)).toContainText('above about 80k tokens: errors are 4.0 times as frequent')
  await expect(
    page.getByRole('figure').getByRole('listitem').filter({ hasText: 'Slips' }),
  ).toHaveAccessibleName(/30\.0 per 100/)
  await page.getByLabel('Session type').selectOption('Debugging')
  await expect(page).toHaveURL('/compare?view=knee&type=debugging')
  await expect(page.getByText('Too few sessions to chart')).toBeVisible()
  await page.getByText('By type of session').click()
  await rows(card(page, 'By type of session')).filter({ hasText: 'Exploring' }).getByRole('link').click()
  await expect(rows(page)).toHaveCount(27)
})

test('builds two cohorts in the URL, and sets aside the sessions in both', async ({ page, server }) => {
  await page.goto('/compare?view=cohorts')
  const [first, second] = ['Cohort A', 'Cohort B'].map((name) => page.getByRole('group', { name }))
  await first.getByLabel('Project').selectOption('orchard')
  await expect(second).toContainText('4 sessions, 1 compacted')
  // From the first session in the lighthouse: its three, and the sixteen later ones in the orchard.
  await second.getByLabel('First day').fill('2026-03-21')
  await expect(page).toHaveURL(
    '/compare?view=cohorts&cohort=project:/home/demo/orchard&against=since:2026-03-21',
  )
  await page.reload()
  await expect(headline(page)).toHaveText(
    'Too few sessions to compare: 8 sessions in cohort A and 3 sessions in B.',
  )

  const args = ['compare', '--cohort', 'project:orchard', '--against', 'since:2026-03-21']
  expect((await runTidemark(server.home, args)).stdout).toContain('Left out for matching both: 16 sessions.')

  await page.getByRole('switch', { name: 'Hide names' }).click()
  expect(await page.getByRole('main').innerText()).not.toContain('orchard')
  await card(page, 'Your cohorts').getByRole('link', { name: '16 sessions' }).click()
  await expect(rows(page)).toHaveCount(16)
})

test.describe(() => {
  test.use({ expectsFailedRequests: true })

  test('a cohort that makes no sense is explained, and can be mended', async ({ page, server }) => {
    await page.goto('/compare?view=cohorts&cohort=type:napping')
    await expect(page.getByRole('alert')).toContainText('There is no session type "napping"')
    await page.getByRole('group', { name: 'Cohort A' }).getByLabel('Type').selectOption('Debugging')
    await expect(headline(page)).toContainText('Cohort A has no sessions')
    for (const args of [
      ['--cohort', 'orchard'],
      ['--against', 'type:building'],
    ]) {
      expect(await runTidemark(server.home, ['compare', ...args])).toMatchObject({ code: 2, stdout: '' })
    }
  })
})

test('sets agents side by side, with the reason for what one lacks', async ({ page }) => {
  await page.goto('/compare')
  await page.getByRole('link', { name: 'Agents' }).click()
  await page.getByText('Agents side by side').click()
  const [claude, pi] = [0, 1].map((index) => rows(card(page, 'Agents side by side')).nth(index))
  await expect(claude).toContainText('8 of 27')
  await expect(pi.locator('td').nth(3)).toHaveText('120k')
  await expect(pi.locator('td').nth(5)).toContainText('Unknown: No request has followed this compaction.')
})

for (const view of VIEWS) {
  test(`/compare?${view} passes axe in both themes, and fits a phone`, async ({ page }) => {
    await page.goto(`/compare?${view}`)
    await loaded(page)
    expect(await axeViolations(page)).toEqual([])
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.setViewportSize({ width: 390, height: 800 })
    await expect.poll(() => sidewaysScrollPx(page)).toBe(0)
    expect(await axeViolations(page, 'color-contrast')).toEqual([])
  })
}

for (const count of [0, 1, 3]) {
  test(`with ${count} compacted sessions no view gives a verdict`, async ({ page, serve }) => {
    const { url } = await serve((home) => worseAfterRounds(count).map((transcript) => transcript.write(home)))
    for (const view of VIEWS) {
      await page.goto(`${url}/compare?${view}`)
      await loaded(page)
      await expect(page.getByRole('main')).not.toContainText(
        /NaN|undefined|null|Infinity|worse|better|you see/i,
      )
    }
  })
}

test('the advice for a live session follows it as it grows', async ({ page, serve }) => {
  const startAtMs = Date.now() - 300_000
  const live = scripted({
    day: 0,
    startAtMs,
    model: 'claude-haiku-4-5',
    calls: 11,
    context: (call) => 100_000 + 2000 * call,
  })
  const { url, home } = await serve((home) => live.write(home))
  await page.goto(url)
  // From 120k to the threshold of 167k, at 2k a request.
  await expect(card(page, 'Live sessions')).toContainText(
    'carry onAuto-compaction at ~167k, in ~24 requests.',
  )
  expect(await axeViolations(page)).toEqual([])

  await page.getByRole('link', { name: 'Work of day 0' }).first().click()
  const now = card(page, 'Right now')
  await expect(now).toContainText('in ~24 requests')
  live.reply({ contextTokens: 140_000 }).write(home)
  await expect(now).toContainText('compact at the next pause')
  for (const _ of range(0, 2)) live.compact({ trigger: 'manual' }).reply({ contextTokens: 140_000 })
  live.write(home)
  await expect(now).toContainText('hand off at the next pause')
  await page.setViewportSize({ width: 390, height: 800 })
  await expect.poll(() => sidewaysScrollPx(page)).toBe(0)
  expect(await axeViolations(page)).toEqual([])
})
