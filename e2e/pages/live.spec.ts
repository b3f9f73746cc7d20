import type { Page } from '@playwright/test'
import { ClaudeTranscript } from '@tidemark/simulator'
import { axeViolations, card, expect, headline, loaded, stat, test } from '../support/browser.ts'
import { serveTidemark } from '../support/tidemark.ts'

const liveSession = () =>
  new ClaudeTranscript({ startAtMs: Date.now() - 120_000 }).prompt('Go.').reply({ contextTokens: 150_000 })
const roundCount = (page: Page) => stat(card(page, 'Compactions by day'), 'Compactions')

test('with no transcripts it says where it looked and offers the demo, until one appears', async ({
  page,
  context,
  serve,
}) => {
  const { url, home } = await serve(() => {})
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.goto(url)
  await expect(headline(page)).toHaveText('No transcripts found.')
  await expect(card(page, 'Where Tidemark looked')).toContainText(home)
  await expect(page.getByText('Simulated data')).toHaveCount(0)
  expect(await axeViolations(page)).toEqual([])
  await page.getByRole('button', { name: 'Copy tidemark --demo' }).click()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('tidemark --demo')

  liveSession().write(home)
  await expect(page.getByText('No compactions in 1 session')).toBeVisible()
})

test('appended lines reach the screen without a reload or a skeleton', async ({ page, serve }) => {
  const transcript = liveSession()
  const { url, home } = await serve((home) => transcript.write(home))
  await page.goto(url)
  await expect(card(page, 'Live sessions')).toContainText('150k in context')
  await loaded(page)
  await page.evaluate(() => {
    document.body.dataset.skeletons = 'none'
    new MutationObserver(() => {
      if (document.querySelector('[aria-busy=true]')) document.body.dataset.skeletons = 'seen'
    }).observe(document.body, { childList: true, subtree: true })
  })

  transcript.compact().reply({ contextTokens: 42_000 }).write(home)
  await expect(card(page, 'Live sessions')).toContainText('42k in context')
  await expect(roundCount(page)).toHaveText('1')
  await expect(page.locator('body')).toHaveAttribute('data-skeletons', 'none')
})

test('a slow answer is not starved by later changes, and is followed by a fresh one', async ({
  page,
  serve,
}) => {
  const transcript = liveSession().compact().reply()
  const server = await serve((home) => transcript.write(home))
  await page.goto(server.url)
  await expect(roundCount(page)).toHaveText('1')

  const held: (() => Promise<void>)[] = []
  await page.route('**/api/internal/overview*', async (route) => {
    const response = await route.fetch()
    held.push(() => route.fulfill({ response }))
  })
  transcript.compact().reply().write(server.home)
  await expect.poll(() => held.length).toBe(1)
  const otherAnswer = page.waitForResponse('**/api/internal/facets')
  transcript.compact().reply().write(server.home)
  await otherAnswer
  await expect.poll(async () => (await server.get('/api/v1/totals')).roundCount).toBe(3)
  expect(held).toHaveLength(1)

  await held[0]()
  await expect(roundCount(page)).toHaveText('2')
  await expect.poll(() => held.length).toBe(2)
  await held[1]()
  await expect(roundCount(page)).toHaveText('3')
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})

test.describe(() => {
  test.use({ expectsFailedRequests: true })

  test('says when the server is gone, keeps the figures, and catches up when it returns', async ({
    page,
    serve,
  }) => {
    const transcript = liveSession().compact().reply()
    const first = await serve((home) => transcript.write(home))
    await page.goto(first.url)
    await expect(roundCount(page)).toHaveText('1')
    await loaded(page)

    await first.stop()
    await expect(page.getByRole('alert')).toContainText('Connection lost')
    await expect(roundCount(page)).toHaveText('1')

    transcript.compact().reply().write(first.home)
    const second = await serveTidemark(first.home, ['--port', new URL(first.url).port])
    try {
      await expect(roundCount(page)).toHaveText('2')
      await expect(page.getByRole('alert')).toHaveCount(0)
    } finally {
      await second.stop()
    }
  })
})
