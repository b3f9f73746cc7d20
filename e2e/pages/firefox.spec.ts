/** The three main uses in Firefox. Playwright cannot drive a stock Firefox, so Puppeteer does. */
import { test as base, expect } from '@playwright/test'
import { type Browser, launch, type Page } from 'puppeteer-core'
import { serveHome } from '../support/browser.ts'
import { removeFolder, scratchFolder } from '../support/tidemark.ts'
import { writeKnownHome } from './known-home.ts'

const executablePath = process.env.FIREFOX_PATH

type Server = Awaited<ReturnType<typeof serveHome>>

const test = base.extend<{ tab: Page }, { server: Server; firefox: Browser }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveHome(writeKnownHome)
      await use(server)
      await server.remove()
    },
    { scope: 'worker' },
  ],
  firefox: [
    // oxlint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      const home = scratchFolder()
      const firefox = await launch({
        browser: 'firefox',
        executablePath,
        env: { PATH: process.env.PATH, HOME: home },
        defaultViewport: { width: 1280, height: 800 },
        // The server is reached by its address, and Firefox is to reach nothing else.
        extraPrefsFirefox: { 'network.dns.disabled': true },
        timeout: 120_000,
      })
      await use(firefox)
      await firefox.close()
      removeFolder(home)
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  async tab({ firefox, server }, use) {
    const tab = await firefox.newPage()
    const faults: unknown[] = []
    tab.on('pageerror', (error) => faults.push(error))
    await tab.goto(server.printedUrl)
    await expectAnswer(tab)
    // Leaving a page while its font loads is logged as an error.
    await tab.evaluate(() => document.fonts.ready.then(() => {}))
    await use(tab)
    await tab.close()
    expect(faults).toEqual([])
  },
})

test.skip(executablePath === undefined, 'Set FIREFOX_PATH to run these.')

const textsOf = (tab: Page, selector: string) =>
  expect.poll(() => tab.$$eval(selector, (all) => all.map((each) => (each as HTMLElement).innerText)))

const SESSION_LINKS = 'main tbody a[href^="/sessions/"]'

async function expectAnswer(tab: Page) {
  await textsOf(tab, 'h1').toEqual([expect.stringMatching(/\S+ \S+ \S+/)])
  await textsOf(tab, '[aria-busy=true], [role=alert]').toEqual([])
  await textsOf(tab, 'main').not.toEqual([expect.stringMatching(/NaN|undefined|could not be shown/)])
  expect(await tab.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true)
}

test('browses every page, and searches the sessions', async ({ tab }) => {
  const paths = await tab.$$eval('nav[aria-label=Pages] a', (links) => links.map((link) => link.pathname))
  expect(paths).toEqual(expect.arrayContaining(['/', '/sessions', '/compare']))
  for (const path of [...paths, '/sessions']) {
    const link = `nav[aria-label=Pages] a[href="${path}"]`
    await tab.click(link)
    await tab.waitForSelector(`${link}[aria-current]`)
    await expectAnswer(tab)
  }
  await tab.type('input[type=search]', 'quince')
  await textsOf(tab, SESSION_LINKS).toEqual(['Graft the quince'])
})

test('opens a session, and its transcript from the chart', async ({ tab, server }) => {
  await tab.goto(`${server.url}/sessions?q=quince`)
  await tab.locator(SESSION_LINKS).click()
  await tab.waitForSelector('[role=slider]')
  await expectAnswer(tab)
  await textsOf(tab, 'main').toEqual([expect.stringMatching(/160k[^]*40k/)])

  await tab.click('[role=slider]')
  await textsOf(tab, 'dialog[open]').toEqual([expect.stringContaining('Still looking.')])
  await tab.mouse.click(10, 300)
  await textsOf(tab, 'dialog[open]').toEqual([])
})

test('compares two cohorts, and lists the sessions of one', async ({ tab, server }) => {
  await tab.goto(`${server.url}/compare?view=cohorts&cohort=project:orchard&against=project:lighthouse`)
  await expectAnswer(tab)
  await tab.locator('main a[href^="/sessions?"][href*="side=first"]').click()
  await textsOf(tab, SESSION_LINKS).toEqual([
    'Water the figs',
    'Mulch the plums',
    'Net the cherries',
    'Count the apples',
    'Graft the quince',
    'Prune the pear trees',
  ])
})
