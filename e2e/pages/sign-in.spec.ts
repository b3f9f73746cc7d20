import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ClaudeTranscript } from '@tidemark/simulator'
import { writeForwardingPage } from '../../apps/cli/src/dashboard/open-browser.ts'
import { axeViolations, test as base, expect, headline, rows } from '../support/browser.ts'
import { removeFolder, runTidemark, scratchFolder, serveTidemark } from '../support/tidemark.ts'

/** A server that can be restarted on its port. Unlike with `serve`, the page is not given its token. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const home = scratchFolder()
    new ClaudeTranscript().prompt('Go').reply().compact().reply().write(home)
    const env = { TIDEMARK_DATA_DIR: join(home, 'data') }
    const site = {
      home,
      server: await serveTidemark(home, [], env),
      token: async () => (await runTidemark(home, ['token'], env)).stdout.trim(),
      async restart(dataDir = 'data') {
        await site.server.stop()
        const port = new URL(site.server.url).port
        site.server = await serveTidemark(home, ['--port', port, '--data-dir', join(home, dataDir)])
      },
    }
    await use(site)
    await site.server.stop()
    removeFolder(home)
  },
})
test.use({ expectsFailedRequests: true })

test('a page opened without the token says what to do, and takes it', async ({ page, site }) => {
  const bookmark = `${site.server.url}/rounds`
  await page.goto(bookmark)
  await expect(headline(page)).toHaveText('Sign in to Tidemark')
  await page.getByLabel('Token').fill('guess')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('That is not this server’s token.')
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    expect(await axeViolations(page)).toEqual([])
  }

  await page.getByLabel('Token').fill(await site.token())
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(rows(page)).toHaveCount(1)
  expect(page.url()).toBe(bookmark)
})

test('a bookmark outlasts the browser, the server, and another index on the same port', async ({
  playwright,
  launchOptions,
  site,
}) => {
  async function inBrowser(visit) {
    const browser = await playwright.chromium.launchPersistentContext(
      join(site.home, 'profile'),
      launchOptions,
    )
    await visit(await browser.newPage()).finally(() => browser.close())
  }
  await inBrowser(async (page) => {
    await page.goto(pathToFileURL(writeForwardingPage(site.server.printedUrl)).href)
    await expect(page.getByRole('navigation', { name: 'Pages' })).toBeVisible()
    await site.restart('other')
    await page.goto(site.server.printedUrl)
    await expect(page.getByRole('navigation', { name: 'Pages' })).toBeVisible()
  })
  await site.restart()
  await inBrowser(async (page) => {
    const asked = page.waitForRequest('**/api/internal/rounds*')
    const streamed = page.waitForRequest('**/api/internal/events*')
    await page.goto(`${site.server.url}/rounds`)
    await expect(rows(page)).toHaveCount(1)
    // Sent again as if from another port, where the cookie is not enough, they show that the key was kept too.
    for (const request of [await asked, await streamed]) {
      const { cookie, 'tidemark-key': keys = '', accept } = await request.allHeaders()
      const headers = { cookie, accept, 'sec-fetch-site': 'same-site', ...(keys && { 'tidemark-key': keys }) }
      const response = await fetch(request.url(), { headers })
      await response.body.cancel()
      expect(response.status).toBe(200)
    }
  })
})

test('an open page whose token was replaced says what to do, and then catches up', async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.server.printedUrl.replace('/?', '/rounds?'))
  await expect(rows(page)).toHaveCount(1)
  rmSync(join(site.home, 'data/token'))
  await site.restart()
  await expect(page.getByRole('alert').first()).toContainText(/Signed out.*tidemark token/)

  const other = await context.newPage()
  await other.goto(site.server.printedUrl)
  await page.bringToFront()
  await expect(page.getByRole('alert')).toHaveCount(0)
})
