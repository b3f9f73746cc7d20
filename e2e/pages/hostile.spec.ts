/** The guard in `support/browser.ts` fails these on any dialog, script error, breach of policy or outside request. */
import type { Page } from '@playwright/test'
import { showMarks } from '../../apps/web/src/api/direction-marks.ts'
import { card, expect, loaded, rows, sidewaysScrollPx } from '../support/browser.ts'
import { HOSTILE_SESSION_ID, hostile, MARKUP, writeHostileHome } from '../support/hostile-home.ts'
import { testOnHome } from '../support/served-home.ts'

const test = testOnHome(writeHostileHome)

const SESSION = `/sessions/claude-code/${encodeURIComponent(HOSTILE_SESSION_ID)}`

/** `fields` have to be on the page, so that no test passes because the text never arrived. */
async function expectOnlyText(page: Page, fields = '') {
  await loaded(page)
  const readText = () => page.evaluate(() => document.documentElement.textContent)
  const findMissing = (text: string) =>
    fields.split(' ').filter((field) => field !== '' && !text.includes(`1+${field} ">${MARKUP}`))
  await expect.poll(() => readText().then(findMissing), page.url()).toEqual([])
  await expect(page.locator('img, [onerror], [href^="javascript:" i]'), page.url()).toHaveCount(0)
  await expect(page.getByRole('alert'), page.url()).toHaveCount(0)
  expect((await readText()).match(/.{0,80}[\u202a-\u202e\u2066-\u2069]/s)?.[0], page.url()).toBeUndefined()
  expect(await sidewaysScrollPx(page), page.url()).toBe(0)
}

test('every page shows hostile text as text', async ({ page }) => {
  const fieldsByPath = {
    '/': 'project',
    '/sessions': 'title project',
    '/rounds': 'title',
    '/cost?view=spend': 'model',
    '/cost': 'title',
    '/window': 'server',
    '/window#whole-files': 'path',
    '/facts': 'rule',
    '/memory?q=onerror': 'prompt',
    '/sources': 'file type model',
  }
  await page.goto('/')
  await loaded(page)
  const listed = await page.locator('nav a').evaluateAll((links) => links.map((link) => link.pathname))
  const views = [
    ...['knee', 'cohorts', 'agents'].map((view) => `/compare?view=${view}`),
    ...['compactions', 'what-if', 'usage-windows'].map((view) => `/cost?view=${view}`),
  ]
  for (const path of new Set([...Object.keys(fieldsByPath), ...listed, ...views])) {
    await page.goto(path)
    if (path === '/window') await page.getByText('Standing config by project').click()
    await expectOnlyText(page, fieldsByPath[path])
  }
})

test('a session with a hostile id opens from its link, with its round, transcript and handoff', async ({
  page,
}) => {
  await page.goto('/sessions')
  await page.getByLabel('Project', { exact: true }).selectOption({ index: await indexOfProject(page) })
  await expect(rows(page)).toHaveCount(4)
  await page.getByRole('link', { name: '1+title' }).click()
  await expectOnlyText(page, 'title project')

  await card(page, 'Did it hurt?').getByRole('link', { name: 'Round 1' }).first().click()
  await expectOnlyText(page, 'focus summary rule')

  // As the page's own links spell it.
  const lane = showMarks(hostile('lane'))
  for (const [search, fields] of [
    [{ transcript: 'main' }, 'prompt'],
    [{ transcript: 'main', request: '7' }, 'tool result'],
    [{ lane, transcript: lane }, 'brief'],
    [{ handoff: 'open' }, 'rule todo'],
  ]) {
    await page.goto(`${SESSION}?${new URLSearchParams(search)}`)
    await expectOnlyText(page, fields)
  }
})

async function indexOfProject(page: Page) {
  const options = page.getByLabel('Project', { exact: true }).locator('option')
  await expect(options.filter({ hasText: '1+project' })).toHaveCount(1)
  return (await options.allTextContents()).findIndex((text) => text.includes('1+project'))
}
