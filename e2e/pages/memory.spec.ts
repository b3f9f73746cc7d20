import { readFileSync } from 'node:fs'
import { ClaudeTranscript } from '@tidemark/simulator'
import { planted, SAID } from '@tidemark/simulator/scenarios/planted'
import { axeViolations, card, expect, loaded, sidewaysScrollPx, test } from '../support/browser.ts'
import { runTidemark } from '../support/tidemark.ts'

const SESSION = '/sessions/claude-code/aaaa1111-0000-4000-8000-000000000001'
const writePlanted = (home) => planted().write(home)

test('a search says in which round a fact went, and leads to where it was said', async ({ page, serve }) => {
  await page.goto(`${(await serve(writePlanted)).url}/memory`)
  await page.getByRole('searchbox').fill('auditors')
  const veto = page
    .getByRole('list', { name: 'Matches' })
    .getByRole('listitem')
    .filter({ hasText: /^Your message/ })
  await expect(veto).toContainText(SAID.veto)
  await expect(veto).toContainText(/In the summary of round 2.*Not found in the summary of round 3/s)
  await expect(veto.locator('mark')).toHaveText(['auditors'])
  await veto.getByRole('link').click()
  await expect(page.getByRole('dialog').locator('mark')).toBeInViewport()
})

test('a row of the survival table lists the facts behind it', async ({ page, serve }) => {
  await page.goto(`${(await serve(writePlanted)).url}/memory`)
  await card(page, 'What summaries keep')
    .getByRole('row', { name: 'Rejected alternatives' })
    .getByRole('link')
    .last()
    .click()
  const facts = page.getByRole('list', { name: 'Facts' }).getByRole('listitem')
  await expect(facts).toHaveText([/Redis streams/])
  await page.getByText('In the summary', { exact: true }).click()
  await expect(page.getByText('No such facts')).toBeVisible()
})

test('an empty search says what was searched', async ({ page, serve }) => {
  await page.goto(`${(await serve(writePlanted)).url}/memory?q=walrus`)
  await expect(page.getByText(/looked for “walrus” in every session.*prompts, summaries/)).toBeVisible()
})

test('a round opens with what is no longer in the context, and offers to pin it', async ({ page, serve }) => {
  await page.goto((await serve(writePlanted)).url + SESSION)
  await page.getByRole('link', { name: 'Round 1' }).click()
  const losses = page.getByRole('list', { name: 'No longer in the context' }).getByRole('listitem')
  await expect(losses).toHaveText([/changelog entries in Welsh/])
  await losses.getByRole('button', { name: 'Pin it' }).click()
  await expect(losses.getByRole('code')).toHaveText(
    `tidemark pin --project '/home/demo/app' '${SAID.preference}'`,
  )
  await page.getByText('1 file re-read, but not to edit').click()
  await expect(page.getByText('Read src/queue.ts')).toHaveCount(2)
  await loaded(page)
  expect(await axeViolations(page)).toEqual([])
})

test('"Show in transcript" lands on the words, in the middle of a long prompt', async ({ page, serve }) => {
  const filler = `${SAID.goal}\n`.repeat(460)
  const transcript = new ClaudeTranscript()
    .prompt(`${filler}${SAID.veto}\n${filler}`)
    .reply()
    .compact({ summary: SAID.goal })
    .reply()
  const { url } = await serve((home) => transcript.write(home))
  await page.goto(`${url}/sessions/claude-code/${transcript.sessionId}`)
  await page.getByRole('link', { name: 'The compaction' }).click()
  await page.getByRole('list', { name: 'No longer in the context' }).getByRole('link').click()
  await expect(page.getByRole('dialog').locator('mark')).toHaveText(SAID.veto)
  await expect(page.getByRole('dialog').locator('mark')).toBeInViewport()
})

test('the Memory page lists the pins', async ({ page, serve }) => {
  let home
  const { url } = await serve((folder) => writePlanted((home = folder)))
  await runTidemark(home, ['pin', '--everywhere', 'Ask first.'])
  await page.goto(`${url}/memory`)
  await expect(page.getByRole('list', { name: 'Pins' })).toHaveText(
    /Ask first\.Every projecttidemark unpin \w{8}/,
  )
})

const BROKEN_STORAGE = {
  blocked: () => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError')
        },
      })
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota is exceeded', 'QuotaExceededError')
    }
  },
}

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with the browser's storage ${state}, edits and switches hold until a reload`, async ({
    page,
    serve,
  }) => {
    await page.addInitScript(breakStorage)
    await page.goto((await serve(writePlanted)).url + SESSION)
    const field = page.getByRole('dialog', { name: 'Handoff' }).getByRole('textbox')
    const open = () => page.getByRole('link', { name: 'Write a handoff' }).click()
    await open()
    await field.fill('Ship it on Friday.')
    await page.keyboard.press('Escape')
    await expect(field).toBeHidden()
    await open()
    await expect(field).toHaveValue('Ship it on Friday.')

    await page.keyboard.press('Escape')
    await page.getByRole('switch', { name: 'Hide names' }).click()
    await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'Sessions' }).click()
    await expect(page.getByRole('table')).toContainText('Project 1')
  })
}

test('edits to a handoff outlast Esc, a click outside and a reload, and are saved as typed', async ({
  page,
  serve,
}) => {
  await page.goto((await serve(writePlanted)).url + SESSION)
  const sheet = page.getByRole('dialog', { name: 'Handoff' })
  const open = () => page.getByRole('link', { name: 'Write a handoff' }).click()
  await open()
  const field = sheet.getByRole('textbox')
  const edited = `${await field.inputValue()}\n\n## Next\n- Fix *all* of `.concat(
    '`__init__.py`\n  by Friday.',
  )
  expect(edited).toContain(SAID.veto)
  await field.fill(edited)
  for (const leave of [() => page.keyboard.press('Escape'), () => page.mouse.click(5, 400)]) {
    await leave()
    await expect(sheet).toBeHidden()
    await open()
    await expect(field).toHaveValue(edited)
  }
  await page.setViewportSize({ width: 390, height: 800 })
  await page.reload()
  await expect(field).toHaveValue(edited)
  expect([await axeViolations(page), await sidewaysScrollPx(page)]).toEqual([[], 0])
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    sheet.getByRole('button', { name: 'Save' }).click(),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toBe(`${edited}\n`)
})
