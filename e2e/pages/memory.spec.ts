import { readFileSync } from 'node:fs'
import { planted, SAID } from '../../packages/reports/test/support/planted.ts'
import { axeViolations, card, expect, loaded, sidewaysScrollPx, test } from '../support/browser.ts'

const SESSION = '/sessions/claude-code/aaaa1111-0000-4000-8000-000000000001'
const writePlanted = (home) => planted().write(home)

test('a search says in which round a fact went, and leads to where it was said', async ({ page, serve }) => {
  await page.goto(`${(await serve(writePlanted)).url}/memory`)
  await page.getByRole('searchbox').fill('auditors')
  const veto = page
    .getByRole('list', { name: 'Matches' })
    .getByRole('listitem')
    .filter({ hasText: /^Decision/ })
  await expect(veto).toContainText(SAID.veto)
  await expect(veto).toContainText(/kept.*2.*lost.*3/is)
  await veto.getByRole('link').click()
  await expect(page.getByRole('dialog').getByText(SAID.veto, { exact: true })).toBeInViewport()
})

test('a row of the survival table lists the facts behind it', async ({ page, serve }) => {
  await page.goto(`${(await serve(writePlanted)).url}/memory`)
  await card(page, 'What survives a round')
    .getByRole('row', { name: 'Rejected alternatives' })
    .getByRole('link')
    .last()
    .click()
  const facts = page.getByRole('list', { name: 'Facts' }).getByRole('listitem')
  await expect(facts).toHaveText([/Redis streams/])
  await page.getByText('Kept', { exact: true }).click()
  await expect(page.getByText('No such facts')).toBeVisible()
})

test('a round shows its losses beside its summary, with the habit that saves them', async ({
  page,
  serve,
}) => {
  await page.goto((await serve(writePlanted)).url + SESSION)
  await card(page, 'Rounds').getByRole('link', { name: 'Round 1' }).click()
  const losses = page.getByRole('list', { name: 'Leading losses' }).getByRole('listitem')
  await expect(losses.first()).toContainText(SAID.preference)
  await expect(losses.first()).toContainText('Say the preference aloud')
  await expect(losses.filter({ hasText: SAID.veto })).toHaveCount(0)
  await page.getByText('1 file read again').click()
  await expect(page.getByText('Read src/queue.ts')).toHaveCount(2)
  await loaded(page)
  expect(await axeViolations(page)).toEqual([])
})

test('the saved handoff holds what was ticked and edited', async ({ page, serve }) => {
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto((await serve(writePlanted)).url + SESSION)
  await page.getByRole('link', { name: 'Write a handoff' }).click()
  const sheet = page.getByRole('dialog', { name: 'Handoff' })
  await sheet.getByRole('textbox', { name: 'Goal 1' }).fill('Finish the webhooks by Friday.')
  await sheet.getByRole('checkbox', { name: 'Keep Open tasks 1' }).uncheck()
  expect([await axeViolations(page), await sidewaysScrollPx(page)]).toEqual([[], 0])

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    sheet.getByRole('button', { name: 'Save' }).click(),
  ])
  const brief = readFileSync(await download.path(), 'utf8')
  expect(brief).toContain('## Goal\n\n- Finish the webhooks by Friday.')
  expect(brief).toContain(SAID.veto)
  expect(brief).not.toContain(SAID.task)
})
