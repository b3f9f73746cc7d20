import { ClaudeTranscript } from '@tidemark/simulator'
import { axeViolations, card, expect, loaded, rows, sidewaysScrollPx } from '../support/browser.ts'
import { testOnHome } from '../support/served-home.ts'

const at = (day: number, minute = 0) =>
  new ClaudeTranscript({ startAtMs: Date.UTC(2026, 2, day, 12, minute) })
const planFrom = ({ path }: ClaudeTranscript) => `Implement the following plan:\n\nSee /home/demo/${path}`
const commit = (transcript: ClaudeTranscript) =>
  transcript.shell('git commit -m Tax', { output: '[main 1a2b3c4] Tax' })

/** Everything that the privacy switch must hide contains "kelp". */
function chainOn(day: number) {
  const planner = at(day)
    .prompt('Plan')
    .title(`Kelp plan <img src=x> ${'and more '.repeat(20)}`)
    .reply()
    .reply()
  const builder = at(day, 5).prompt(planFrom(planner)).title('Kelp build')
  return [planner, day <= 4 ? commit(builder) : builder.reply()] as const
}

const [planner, builder] = chainOn(1)
const compacted = [1, 2, 3, 4, 5].map((day) => {
  const transcript = at(day, 10).prompt('Go').reply().compact()
  return day === 1 ? commit(transcript) : transcript.reply()
})
const orphan = at(7)
  .prompt(planFrom(at(6)))
  .reply()
const alone = at(8).prompt('Kelp alone').reply()
const cleared = at(8, 5).prompt('<command-name>/clear</command-name>').prompt('New topic').reply()

const pathOf = ({ sessionId }: ClaudeTranscript) => `/sessions/claude-code/${sessionId}`

const all = [planner, builder, ...[2, 3, 4, 5].flatMap(chainOn), ...compacted, orphan, alone, cleared]
const test = testOnHome((home) => all.map((transcript) => transcript.write(home)))

test('a chain leads from one of its sessions to another', async ({ page }) => {
  await page.goto(pathOf(builder))
  const chain = card(page, 'Related sessions')
  await chain.getByText('Part 2 of 2').click()
  await expect(chain.getByRole('listitem')).toHaveText([
    /Kelp plan <img src=x>.*The start.*2 requests/,
    /Kelp build.*This session · From a plan made in session 1.*1 request.*Committed/,
  ])
  await chain.getByRole('link').click()
  await expect(page).toHaveURL(pathOf(planner))
  await chain.getByText('Part 1 of 2').click()
  await expect(chain.getByRole('link')).toHaveText('Kelp build')
})

test('a missing start and a bare clear are explained, and a lone session has no card', async ({ page }) => {
  await page.goto(pathOf(orphan))
  await page.getByText('Continues earlier work').click()
  await expect(card(page, 'Related sessions')).toContainText(
    'From a plan made in a session that was not found',
  )
  await page.goto(pathOf(cleared))
  await page.getByText('Began with a clear').click()
  await expect(card(page, 'Related sessions')).toContainText('soon after Kelp alone ended')
  const answered = page.waitForResponse(/\/chain/)
  await page.goto(pathOf(alone))
  await answered
  await expect(card(page, 'Outcome')).toBeVisible()
  await expect(card(page, 'Related sessions')).toHaveCount(0)
})

test('the privacy switch hides the titles of a chain', async ({ page }) => {
  await page.goto(pathOf(builder))
  await page.getByText('Related sessions').click()
  await expect(card(page, 'Related sessions')).toContainText('Kelp')
  await page.getByRole('switch').click()
  for (const transcript of [builder, cleared]) {
    await page.goto(pathOf(transcript))
    await page.getByText('Related sessions').click()
    await expect(card(page, 'Related sessions').getByRole('link')).toBeVisible()
    expect(await card(page, 'Related sessions').innerHTML()).not.toMatch(/kelp/i)
  }
})

const HANDOFFS = 'Handing off against compacting'

test('Compare counts whole chains, and a group opens its sessions', async ({ page }) => {
  await page.goto('/compare')
  await page.getByText(HANDOFFS).click()
  const section = card(page, HANDOFFS)
  await expect(rows(section)).toHaveText([
    /Handed off5 chains, 10 sessions.*4 of 580%/,
    /Compacted5 sessions.*1 of 520%.*\+60/,
    /Uninterrupted2 sessions.*too few/,
  ])
  await expect(section).toContainText('Left out: 1 chain whose start is not in the index.')
  await section.getByRole('link', { name: '10 sessions' }).click()
  await expect(page.getByText('Part of handed-off work')).toBeVisible()
  await expect(rows(page)).toHaveCount(10)
})

test('with too few chains the comparison is one line', async ({ page }) => {
  await page.goto('/compare?since=2026-03-05')
  await page.getByText(HANDOFFS).click()
  const section = card(page, HANDOFFS)
  await expect(section).toContainText('Too few to compare: 1 whole chain with no compaction')
  await expect(section.getByRole('table')).toHaveCount(0)
})

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  test(`chains are accessible in ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width, height: 900 })
    for (const [path, title] of [
      [pathOf(builder), 'Related sessions'],
      ['/compare', HANDOFFS],
    ] as const) {
      await page.goto(path)
      if (title === HANDOFFS) await page.getByText(title).click()
      await loaded(page)
      await expect(card(page, title)).toBeVisible()
      expect(await axeViolations(page)).toEqual([])
      expect(await sidewaysScrollPx(page)).toBe(0)
    }
  })
}
