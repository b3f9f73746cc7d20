/** Playwright's `test`, with servers on scratch homes and a guard over every page. */
import { AxeBuilder } from '@axe-core/playwright'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { removeFolder, scratchFolder, serveTidemark } from './tidemark.ts'

export { expect }

export async function serveHome(fill: (home: string) => unknown, args: string[] = []) {
  const home = scratchFolder()
  fill(home)
  const server = await serveTidemark(home, args)
  await server.indexed()
  return {
    ...server,
    home,
    async remove() {
      await server.stop()
      removeFolder(home)
    },
  }
}

type Fixtures = {
  /** Serves a home of the test's own, indexed, until the test ends. The page sends its token. */
  serve: typeof serveHome
  /** Set by tests that make requests fail, which the browser logs as errors. */
  expectsFailedRequests: boolean
}

export const test = base.extend<Fixtures>({
  expectsFailedRequests: [false, { option: true }],

  async serve({ context }, use) {
    const servers: Awaited<ReturnType<typeof serveHome>>[] = []
    await use(async (fill, args) => {
      const server = await serveHome(fill, args)
      servers.push(server)
      await context.setExtraHTTPHeaders(server.headers)
      return server
    })
    await Promise.all(servers.map((server) => server.remove()))
  },

  // Naming `serve` makes the servers outlive the page, whose event stream would otherwise log their end.
  async page({ page, expectsFailedRequests, serve: _serve }, use) {
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(`Uncaught: ${error.message}`))
    page.on('dialog', (dialog) => faults.push(`Dialog: ${dialog.message()}`))
    // Breaches of the content security policy arrive here too.
    page.on('console', (message) => {
      const isExpected = expectsFailedRequests && message.text().startsWith('Failed to load resource')
      if (['error', 'warning'].includes(message.type()) && !isExpected) faults.push(message.text())
    })
    let origin: string | undefined
    page.on('request', (request) => {
      origin ??= new URL(request.url()).origin
      if (new URL(request.url()).origin !== origin) faults.push(`Request to ${request.url()}`)
    })
    await use(page)
    await page.close()
    expect(faults).toEqual([])
  },
})

export const headline = (page: Page) => page.getByRole('heading', { level: 1 })
export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
export const rows = (within: Page | Locator) => within.locator('tbody tr')

/** The value under a label. */
export const stat = (within: Locator, label: string) =>
  within
    .locator('dt')
    .filter({ hasText: new RegExp(`^\\s*${label}$`) })
    .locator('+ dd')

export async function loaded(page: Page, timeoutMs?: number) {
  await expect(headline(page)).toBeVisible()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: timeoutMs })
}

export async function axeViolations(page: Page, onlyRule?: string) {
  // Legacy mode saves opening a second page, which only frames need.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await (onlyRule ? axe.withRules(onlyRule) : axe).analyze()
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`)
}

export const sidewaysScrollPx = (page: Page) =>
  page.evaluate(() =>
    Math.max(0, document.documentElement.scrollWidth - document.documentElement.clientWidth),
  )
