import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { ClaudeTranscript } from '@tidemark/simulator'
import { axeViolations, card, expect, headline, rows, sidewaysScrollPx } from '../support/browser.ts'
import { testOnHome } from '../support/served-home.ts'

const MARKUP = '<img src=x onerror=alert(1)>'

/** Everything that the privacy switch must hide contains "kelp". Requests 1–20, 21–42 and 43–52. */
const compacted = new ClaudeTranscript({ cwd: '/home/demo/kelp', gitBranch: 'kelp-branch' })
compacted.prompt('Mend the kelp parser').title('Kelp title')
for (let step = 1; step <= 20; step += 1)
  compacted.reply({ text: `Kelp step ${step}`, contextTokens: step * 8000 })
compacted.compact({
  summary: `1. Primary Request and Intent:\n   Mend kelp ${MARKUP}\n\n2. Pending Tasks:\n   Commit.${' More kelp.'.repeat(80)} The end.`,
  reattached: [{ path: 'src/kelp.ts', content: 'export const kelp = 1' }],
})
compacted.reply({ contextTokens: 40_000 })
compacted.subagent((agent) => agent.read('kelp.md').read('kelp.txt').reply(), { description: 'Survey kelp' })
compacted.shell('npm test kelp', { exitCode: 1, output: 'kelp failed' })
for (let step = 24; step <= 42; step += 1)
  compacted.reply({ text: `Kelp step ${step}`, contextTokens: 100_000 })
compacted.compact({ focus: 'keep the kelp notes' })
compacted.edit('src/kelp.ts', { contextTokens: 30_000 })
compacted.shell('git commit -m "Mend kelp"', { output: '[main 1a2b3c4] Mend kelp\n 1 file changed' })
for (let step = 45; step <= 52; step += 1) compacted.reply(`Kelp step ${step}`)

const fork = compacted.fork().prompt('Try another way').reply().reply()
const deleted = new ClaudeTranscript({ seed: 1 }).prompt('Words that outlive their file').reply().reply()
const orphan = new ClaudeTranscript({ agentId: 'a1b2c3d' }).prompt('Find it').reply('Found it.').reply()
const long = new ClaudeTranscript({ seed: 2 })
for (let step = 1; step <= 1000; step += 1) {
  long
    .prompt(`Question ${step}.`)
    .reply({ text: `Answer ${step}.${'\nMore.'.repeat(step % 9)}`, contextTokens: 20_000 + step * 100 })
}

const many = new ClaudeTranscript({ seed: 4 }).reply()
for (let round = 1; round <= 30; round += 1) {
  if (round === 2) many.prompt('Always write changelog entries in Welsh.')
  many
    .reply({ contextTokens: 160_000 })
    .compact({ summary: 'The work is going on.' })
    .reply({ contextTokens: 30_000 })
}

const AS_WRITTEN = [
  'pkg/__init__.py and __main__.py',
  'src/**/*.ts and lib/**/*.ts',
  String.raw`C:\_work\.env &amp;`,
  '[click](javascript:alert(1)) <https://a.example> https://b.example',
  '![seen](https://c.example/pixel.png)',
  '[name]: https://d.example',
  '<script>alert(1)</script>',
]
const marked = new ClaudeTranscript({ seed: 6 })
  .reply()
  .compact({
    summary: ['**Goal**', '- Run `npm test`', '|a|b|\n|-|-|\n|one|two|', ...AS_WRITTEN].join('\n\n'),
  })
  .reply()
  .compact({ summary: `${'>'.repeat(10_000)} deep` })
  .reply()

const test = testOnHome((home) =>
  [compacted, fork, deleted, orphan, long, many, marked].map((transcript) => transcript.write(home)),
)
test.use({ expectsFailedRequests: true })

const visit = (page: Page, { sessionId }: { sessionId: string }, search = '') =>
  page.goto(`/sessions/claude-code/${sessionId}${search}`)
const chartOf = (page: Page) => page.getByRole('slider', { name: 'Context per request' })

const sheetOf = (page: Page) => page.getByRole('dialog', { name: 'Transcript' })
const targetOf = (page: Page) => sheetOf(page).locator('[aria-current=location]')

async function pointAt(page: Page, share: number) {
  await expect(chartOf(page)).toBeVisible()
  const box = await chartOf(page).boundingBox()
  if (box === null) throw new Error('The chart has no size')
  await page.mouse.move(box.x + box.width * share, box.y + box.height / 2)
}

test('the headline and the labelled chart fit a 1200×630 crop', async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 630 })
  await visit(page, compacted)
  await expect(chartOf(page)).toBeInViewport({ ratio: 1 })
  for (const label of ['160k → 40k', '100k → 30k', /Auto-compaction at/, /^Request$/]) {
    await expect(page.locator('svg').getByText(label)).toBeInViewport({ ratio: 1 })
  }
  await expect(headline(page)).toBeInViewport()
  await expect(card(page, 'Did it hurt?').getByRole('listitem')).toContainText([
    /Round 1.*Automatic at 160k tokens, cost ~\$/,
    /Round 2.*Manual at 100k tokens, cost ~\$/,
  ])
  await expect(rows(card(page, 'Before and after'))).toContainText([/160k40k25%/, /100k30k30%/])
  const stretches = card(page, 'Still word for word').getByRole('listitem')
  await expect(stretches).toHaveCount(3)
  await expect(stretches.first()).toHaveAccessibleName(
    'About 160k tokens from 20 requests, summarised twice.',
  )
  await expect(page.getByText('What each choice would cost')).toHaveCount(0)
})

test('a long list starts with the compactions that show most harm', async ({ page }) => {
  await visit(page, many)
  const links = card(page, 'Did it hurt?').getByRole('link', { name: 'Round' })
  await expect(links).toHaveText(['Round 2', 'Round 29', 'Round 30'])
  expect((await page.locator('body').innerText()).split(/\s+/).length).toBeLessThan(450)
  await page.getByRole('button', { name: 'Show all 30' }).click()
  await expect(links).toHaveCount(30)
  await expect(rows(card(page, 'Before and after'))).toHaveCount(30)
})

test('a live session keeps the price of each choice behind its one advice', async ({ page, server }) => {
  const live = new ClaudeTranscript({ seed: 5, model: 'claude-opus-4-5', startAtMs: Date.now() - 60_000 })
  live.prompt('Go.').reply({ contextTokens: 90_000 }).reply({ contextTokens: 190_000 }).write(server.home)
  await visit(page, live)
  const now = card(page, 'Right now')
  await now.getByText('What each choice would cost').click()
  await expect(rows(now)).toHaveCount(6)
  await expect(now).toContainText('a compaction is assumed when the window of 200k is full')
})

test('a summary’s Markdown is drawn, while its paths, links and images stay as written', async ({ page }) => {
  await visit(page, marked)
  await page.getByRole('link', { name: 'Round 1' }).click()
  const text = page.locator('.summary-text')
  await expect(text.locator('strong')).toHaveText(['Goal'])
  await expect(text.locator('li code')).toHaveText(['npm test'])
  await expect(text.getByRole('cell')).toHaveText(['one', 'two'])
  for (const line of AS_WRITTEN) await expect(text).toContainText(line)
  await expect(text.locator('a, img, script')).toHaveCount(0)
  await page.getByRole('link', { name: 'Round 2' }).click()
  await expect(text.or(page.getByText(/>>>> deep/))).toContainText('> deep')
})

test('a link opens a round, whose summary stays text', async ({ page, server }) => {
  const view = await server.get(`/api/internal/sessions/claude-code/${compacted.sessionId}`)
  await visit(page, compacted, `?round=${view.lanes[0].rounds[0].recordId}`)
  const round = card(page, 'Round 1')
  await expect(round.getByText(`Mend kelp ${MARKUP}`)).toBeInViewport()
  await round.getByText('Put back by the client').click()
  await expect(round.getByText(/src\/kelp\.ts/)).toBeVisible()
  await expect(round.getByText(/This session is being continued/)).toBeHidden()
  await round.getByText('Added by the client').click()
  await expect(round.getByText(/This session is being continued/)).toBeVisible()
  await expect(round.getByText(/The end/)).toBeHidden()
  await round.getByText('Pending Tasks').click()
  await expect(round.getByText(/The end/)).toBeVisible()
  await round.getByRole('button', { name: 'Next compaction' }).click()
  await card(page, 'Round 2').getByRole('link', { name: 'Show in transcript' }).first().click()
  await expect(targetOf(page)).toContainText('Round 2')
})

test('dragging zooms, and a click opens the transcript there, also after a reload', async ({ page }) => {
  await visit(page, long)
  await pointAt(page, 0.7005)
  await page.mouse.down()
  await pointAt(page, 0.7995)
  await page.mouse.up()
  await expect(page.getByText('Requests 701 to 800 of 1,000')).toBeVisible()
  await expect(sheetOf(page)).toBeHidden()
  await pointAt(page, 0.505)
  await page.mouse.down()
  await page.mouse.up()
  await expect(targetOf(page)).toContainText('Answer 751.')
  await expect(targetOf(page)).toBeInViewport({ ratio: 1 })
  await page.reload()
  await expect(sheetOf(page).getByText('Answer 751.')).toBeInViewport()
  expect(await sheetOf(page).getByRole('listitem').count()).toBeLessThan(50)
  await card(page, 'Entries').press('Home')
  await expect(sheetOf(page).getByText('Question 1.')).toBeInViewport()
  await card(page, 'Entries').press('End')
  await expect(sheetOf(page).getByText('Answer 1000.')).toBeInViewport()
})

test('the keyboard moves, zooms, opens the transcript and comes back', async ({ page }) => {
  await visit(page, compacted)
  const chart = chartOf(page)
  await chart.press('PageDown')
  await chart.press('ArrowLeft')
  await expect(chart).toHaveAttribute('aria-valuetext', /^Request 20\. Context: 160,000 tokens/)
  await chart.press('+')
  await expect(page.getByText('Requests 11 to 36 of 52')).toBeVisible()
  await chart.press('Enter')
  await expect(targetOf(page)).toContainText('Kelp step 20')
  await page.keyboard.press('Escape')
  await expect(chart).toBeFocused()
  await expect(page).not.toHaveURL(/transcript/)
  await page.getByRole('button', { name: 'Reset zoom' }).click()
  await expect(page.getByText(/^52 requests/)).toBeVisible()
})

test('marks and evidence lead into the transcript', async ({ page }) => {
  await visit(page, compacted)
  await page.locator('[data-hint^=Failed]').click()
  await expect(targetOf(page)).toContainText('kelp failed')
  await page.getByRole('button', { name: 'Close transcript' }).click()
  await card(page, 'Outcome').getByRole('heading').click()
  await card(page, 'Outcome')
    .getByRole('link', { name: /Mend kelp/ })
    .click()
  await expect(targetOf(page)).toContainText('Mend kelp')
  await page.mouse.click(10, 300)
  await expect(sheetOf(page)).toBeHidden()
})

test('a subagent opens as the charted lane, and a fork sets its prefix apart', async ({ page }) => {
  await visit(page, compacted)
  await page.getByText('1 subagent').click()
  await page
    .getByRole('list', { name: 'Subagents' })
    .getByRole('link', { name: /3 requests/ })
    .click()
  await expect(chartOf(page)).toHaveAttribute('aria-valuemax', '3')
  await page.getByRole('link', { name: 'Back to the conversation' }).click()
  await expect(chartOf(page)).toHaveAttribute('aria-valuemax', '52')
  await visit(page, fork)
  await expect(page.getByText('10 inherited requests')).toBeVisible()
  await page.getByRole('link', { name: /Fork of/ }).click()
  await expect(page.getByText('Kelp title')).toBeVisible()
})

test('a session with no main lane charts its subagent', async ({ page }) => {
  await visit(page, orphan)
  await expect(chartOf(page)).toHaveAttribute('aria-valuemax', '2')
  await chartOf(page).press('Enter')
  await expect(targetOf(page)).toContainText('Found it.')
})

test('a growing session keeps its zoom and the place in its transcript', async ({ page, server }) => {
  const live = new ClaudeTranscript({ seed: 3 }).prompt('Begin')
  for (let step = 1; step <= 60; step += 1) live.reply(`Step ${step}.`)
  await visit(page, live)
  await expect(headline(page)).toContainText(/not in the index|not been read/)
  live.write(server.home)
  await page.getByRole('button', { name: 'Zoom in' }).click()
  await chartOf(page).press('Enter')
  const entry = sheetOf(page).getByText('Step 18.')
  await expect(entry).toBeInViewport()
  await card(page, 'Entries').evaluate((list) => list.scrollBy(0, 60))
  const before = await entry.boundingBox()
  live.reply().compact().reply().write(server.home)
  await expect(page.getByText('Requests 16 to 45 of 62')).toBeVisible()
  expect(await entry.boundingBox()).toEqual(before)
})

test('with its source gone, the transcript says that the text is from the index', async ({
  page,
  server,
}) => {
  rmSync(join(server.home, deleted.path))
  await visit(page, deleted, '?transcript=main')
  await expect(sheetOf(page)).toContainText('no longer on disk')
  await expect(targetOf(page)).toContainText(/Words that outlive their file.*From the index/)
})

test('the privacy switch leaves nothing private in the page', async ({ page }) => {
  await visit(page, compacted)
  await page.getByRole('link', { name: 'Round 1' }).click()
  await expect(page.getByText('Pending Tasks')).toBeVisible()
  await page.getByRole('switch').click()
  await expect(page.getByText('Section 2')).toBeVisible()
  expect(await page.content()).not.toMatch(/kelp/i)
  await page.getByRole('link', { name: 'Round 2' }).click()
  await card(page, 'Round 2').getByRole('link', { name: 'Show in transcript' }).first().click()
  await expect(targetOf(page)).toContainText('characters hidden')
  expect(await page.content()).not.toMatch(/kelp/i)
})

test('a part that fails to load says so and can be tried again', async ({ page }) => {
  await page.route(
    '**/summary?*',
    (route) => route.fulfill({ status: 500, json: { message: 'Disk error' } }),
    { times: 1 },
  )
  await visit(page, compacted)
  await page.getByRole('link', { name: 'Round 1' }).click()
  await expect(card(page, 'Round 1').getByRole('alert')).toContainText('Disk error')
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByText('Pending Tasks')).toBeVisible()
})

for (const [colorScheme, width] of [
  ['light', 1600],
  ['dark', 390],
] as const) {
  test(`no axe violations or sideways scrolling in ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width, height: 900 })
    await visit(page, compacted)
    await page.getByRole('link', { name: 'Round 1' }).click()
    await expect(page.getByText('Pending Tasks')).toBeVisible()
    expect(await sidewaysScrollPx(page)).toBe(0)
    expect(
      await card(page, 'Compactions table').evaluate((table) => table.scrollWidth - table.clientWidth),
    ).toBe(0)
    expect(await axeViolations(page)).toEqual([])
    await page.getByRole('link', { name: 'Show in transcript' }).first().click()
    await expect(targetOf(page)).toBeInViewport()
    expect(await axeViolations(page)).toEqual([])
  })
}
