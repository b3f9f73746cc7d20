import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { axeViolations, card, expect, headline, loaded, sidewaysScrollPx, stat } from '../support/browser.ts'
import { MARKUP, writeHostileHome } from '../support/hostile-home.ts'
import { runTidemark } from '../support/tidemark.ts'
import { test } from './known-home.ts'

async function save(page, choice?: string) {
  if (choice) await page.getByRole('button', { name: 'Other ways to save' }).click()
  const saving = page.waitForEvent('download')
  await page.getByRole('button', { name: choice ?? 'Save report', exact: true }).click()
  const download = await saving
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') }
}

/** At the server's own address, where the tests' guard sees any request and any breach of the policy. */
async function open(page, url: string, html: string) {
  await page.route('**/saved.html', (route) => route.fulfill({ contentType: 'text/html', body: html }))
  await page.goto(`${url}/saved.html`)
}

test('the button saves what the command writes, with the figures of the Overview', async ({
  page,
  server,
}) => {
  await page.goto('/?project=orchard&until=2026-03-03')
  await loaded(page)
  const shown = await headline(page).innerText()
  const bill = await stat(card(page, 'Compactions by day'), 'They cost').innerText()
  const { name, text } = await save(page)
  expect(name).toMatch(/^tidemark-report-[\d-]{10}\.html$/)
  expect(text).not.toContain('orchard')
  await runTidemark(server.home, 'report --out a.html --project orchard --until 2026-03-03'.split(' '))
  expect(text).toBe(readFileSync(join(server.home, 'a.html'), 'utf8'))

  await open(page, server.url, text)
  await expect(headline(page)).toHaveText(shown)
  await expect(stat(page.getByRole('main'), 'Compactions')).toHaveText('5')
  await expect(stat(page.getByRole('main'), 'They cost')).toHaveText(bill)
})

test('names take a choice, which is not offered while they are hidden', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto('/?project=orchard')
  expect((await save(page, 'Markdown with names')).text).toContain('Project: `orchard`')
  expect((await save(page)).text).not.toContain('orchard')
  await page.getByRole('button', { name: 'Other ways to save' }).click()
  await expect(page.getByRole('button', { name: 'Markdown with names' })).toBeInViewport({ ratio: 1 })
  await page.getByRole('switch', { name: 'Hide names' }).click()
  await page.getByRole('button', { name: 'Other ways to save' }).click()
  await expect(page.getByRole('button', { name: /Markdown|names/ })).toHaveText(['Markdown'])
})

test('with hostile names the page loads nothing, runs nothing, and reads well in each look', async ({
  page,
  serve,
}) => {
  const { url } = await serve(writeHostileHome)
  await page.goto(url)
  const { text } = await save(page, 'Page with names')
  await page.goto('about:blank')
  const requests: string[] = []
  page.on('request', (request) => requests.push(request.url()))
  await open(page, url, text)
  await expect(page.getByRole('rowheader').filter({ hasText: MARKUP }).first()).toBeVisible()
  await expect(page.locator('script, img, a, link, iframe, [style], [href], [src]')).toHaveCount(0)
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute('content', /^default-src 'none';/)
  for (const [colorScheme, media, width, ink] of [
    ['light', 'screen', 1200, 'rgb(17, 28, 46)'],
    ['dark', 'screen', 320, 'rgb(233, 238, 246)'],
    ['dark', 'print', 680, 'rgb(17, 28, 46)'],
  ] as const) {
    await page.emulateMedia({ colorScheme, media })
    await page.setViewportSize({ width, height: 800 })
    await expect(headline(page)).toHaveCSS('color', ink)
    expect(await sidewaysScrollPx(page)).toBe(0)
    if (media === 'screen') expect(await axeViolations(page)).toEqual([])
  }
  expect(requests).toEqual([`${url}/saved.html`])
})
