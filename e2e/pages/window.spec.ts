import type { Page } from '@playwright/test'
import { ClaudeTranscript } from '@tidemark/simulator'
import { axeViolations, card, expect, headline, loaded, rows, sidewaysScrollPx } from '../support/browser.ts'
import { testOnHome } from '../support/served-home.ts'

/** Lines of 40 tokens each. */
const file = (tokens: number) => ({
  content: Array.from({ length: tokens / 40 }, () => 'x'.repeat(95)).join('\n'),
})

function task(session: ClaudeTranscript, paths: string[]) {
  for (const path of paths) session.read(path).edit(path)
  for (let count = 0; count < 30; count++) session.shell('make walnut', { output: 'ok' })
  return session.shell('git commit -am Done', { output: '[main 1a2b3c4] Done' }).reply()
}

const standing = { skills: [{ name: 'tamarind', description: 'd'.repeat(5000) }] }
const open = (day: number) =>
  new ClaudeTranscript({ cwd: '/home/demo/grove', startAtMs: Date.UTC(2026, 2, day, 14) })
    .standing(standing)
    .prompt('Tidy the parser')

const wasteful = open(4)
  .read('src/baobab.ts', file(20_000))
  .edit('src/baobab.ts')
  .read('src/cedar.ts', file(2000))
  .read('src/cedar.ts', file(2000))
task(wasteful, ['a.ts', 'b.ts']).prompt('Export monthly juniper invoices').read('src/hazel.ts', file(8000))
task(wasteful, ['c.ts', 'd.ts'])
const clean = new ClaudeTranscript({ cwd: '/home/demo/meadow' }).prompt('Say hello').reply()
const SESSION_PATH = `/sessions/claude-code/${wasteful.sessionId}`

const test = testOnHome((home) =>
  [open(2).reply(), open(3).reply(), wasteful, clean].map((each) => each.write(home)),
)

async function visit(page: Page, path: string) {
  await page.goto(path)
  await loaded(page)
}

test('the Overview leads to a cause, and its example to the read in the transcript', async ({ page }) => {
  await visit(page, '/')
  const changes = card(page, 'What to change')
  await expect(changes.getByRole('heading', { level: 3 })).toHaveText('Read large files by range')
  await changes.getByRole('link', { name: 'See the evidence' }).click()

  const cause = card(page, 'Whole files for a small part')
  await expect(cause).toBeInViewport()
  await expect(rows(cause)).toHaveText([/src\/baobab\.ts.*~19\.\dk/])
  await cause.getByRole('link', { name: 'src/baobab.ts' }).click()
  await expect(page.getByRole('dialog').getByText('src/baobab.ts').first()).toBeInViewport()
})

test('each cause is listed, and a project’s unused skill is named', async ({ page }) => {
  await visit(page, '/window')
  await expect(headline(page)).toContainText('Re-sending the agent’s instructions and tools cost')
  await expect(card(page, 'Cost of re-sending, by cause').getByRole('button')).toHaveCount(5)
  await expect(rows(card(page, 'Standing config'))).toHaveCount(3)
  await page.getByRole('button', { name: 'Duplicate reads' }).click()
  await expect(card(page, 'Duplicate reads')).toContainText('Stop reading unchanged files twice')
  await page.getByText('Standing config by project').click()
  const projects = card(page, 'Standing config by project')
  await projects.getByText('1 of 1 never used').click()
  await expect(projects.getByRole('listitem')).toHaveText([/tamarind.*Never used in 3 sessions/])
  await projects.getByRole('button', { name: 'meadow' }).click()
  await expect(projects).toContainText('record its size, but not its pieces')
})

test('clean sessions show no habit and no change', async ({ page }) => {
  await visit(page, '/window?project=meadow')
  await expect(card(page, 'Standing config')).toContainText('which is small: under 2% of your spend')
  await expect(card(page, 'Cost of re-sending, by cause').getByRole('button')).toHaveText([
    /^Standing config/,
  ])
  await visit(page, '/?project=meadow')
  await expect(card(page, 'What to change')).toContainText('Nothing worth changing')
})

test('the stack zooms with the sawtooth, and reads out its sources', async ({ page }) => {
  await visit(page, SESSION_PATH)
  await page.getByText('Heaviest items').click()
  await page.getByText('What filled the context').click()
  await expect(rows(card(page, 'Heaviest items')).first()).toContainText('src/baobab.ts')
  const band = page.locator('[data-source=reads]')
  const whole = await band.getAttribute('d')
  await page.getByRole('slider', { name: 'Context per request' }).press('+')
  await expect(band).not.toHaveAttribute('d', whole ?? '')

  const stack = page.getByRole('slider', { name: 'Context by source' })
  await stack.press('ArrowRight')
  await expect(stack).toHaveAttribute(
    'aria-valuetext',
    /^Request 2\. File reads: ~20k\..*Standing config: ~22k$/,
  )
})

for (const [name, path] of [
  ['Window', '/window#whole-files'],
  ['session', SESSION_PATH],
] as const) {
  test(`the ${name} page passes axe, fits a phone and can hide every name`, async ({ page }) => {
    const secretsInPage = async () => {
      const html = await page.content()
      return ['grove', 'tamarind', 'baobab', 'cedar', 'hazel', 'juniper', 'walnut'].filter((word) =>
        html.includes(word),
      )
    }
    await visit(page, path)
    if (path === SESSION_PATH) {
      await page.getByText('Heaviest items').click()
      await expect(rows(card(page, 'Heaviest items')).first()).toBeVisible()
    }
    if (name === 'Window')
      for (const fold of ['Standing config by project', 'Everything your requests sent'])
        await page.getByText(fold).click()
    expect(await axeViolations(page)).toEqual([])
    await page.emulateMedia({ colorScheme: 'dark' })
    expect(await axeViolations(page, 'color-contrast')).toEqual([])
    await page.setViewportSize({ width: 390, height: 800 })
    await expect.poll(() => sidewaysScrollPx(page)).toBe(0)

    expect(await secretsInPage()).toContain('baobab')
    await page.getByRole('switch', { name: 'Hide names' }).click()
    await expect.poll(secretsInPage).toEqual([])
  })
}
