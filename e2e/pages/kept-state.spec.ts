import type { Page } from '@playwright/test'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, headline, rows } from '../support/browser.ts'
import { test } from './known-home.ts'

const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name }).click()

test('the Sessions link returns to the list as it was, and "Clear filters" resets it', async ({ page }) => {
  await page.goto('/sessions')
  await page.getByRole('searchbox').fill('orchard')
  await page.getByLabel('Order').selectOption('By title')
  await page.getByRole('link', { name: 'Count the apples' }).click()
  await expect(page).toHaveURL(/claude-code/)
  await page.reload()
  await goTo(page, 'Sessions')
  await expect(page).toHaveURL('/sessions?q=orchard&sort=title&order=asc')
  await expect(rows(page)).toHaveCount(6)

  await page.getByRole('button', { name: 'Clear filters' }).click()
  await expect(page).toHaveURL('/sessions')
  await expect(page.getByRole('searchbox')).toHaveValue('')
  await goTo(page, 'Sources')
  await goTo(page, 'Sessions')
  await expect(page.getByText('10 of 14')).toBeVisible()
})

test('a filter that a link set stays behind, and one that the user chose follows', async ({ page }) => {
  await page.goto('/sessions?since=2026-03-01')
  await page.getByRole('link', { name: 'Count the apples' }).click()
  await page.getByRole('link', { name: 'orchard', exact: true }).click()
  await expect(rows(page)).toHaveCount(6)
  await page.getByLabel('Order').selectOption('By title')
  await expect(page).toHaveURL(/project=.*sort=title/)
  await goTo(page, 'Cost')
  await expect(page).toHaveURL('/cost?since=2026-03-01')

  await page.getByLabel('Project', { exact: true }).selectOption('orchard')
  await goTo(page, 'Overview')
  await expect(page).toHaveURL('/?project=/home/demo/orchard&since=2026-03-01')
})

test('after Back, a focused date field shows the day that is applied', async ({ page }) => {
  await page.goto('/sessions?since=2026-03-10')
  const field = page.getByLabel('First day')
  await field.fill('2026-03-14')
  await expect(rows(page)).toHaveCount(2)
  await page.goBack()
  await expect(rows(page)).toHaveCount(6)
  await expect(field).toBeFocused()
  await expect(field).toHaveValue('2026-03-10')
})

test('zoom survives a reload, and adds no step to the history', async ({ page, serve }) => {
  const transcript = new ClaudeTranscript().prompt('Go.')
  for (let step = 0; step < 60; step++) transcript.reply()
  const { url } = await serve((home) => transcript.write(home))
  await page.goto(`${url}/sessions`)
  await rows(page).getByRole('link').click()
  await page.getByRole('button', { name: 'Zoom in' }).click()
  await expect(page).toHaveURL(/zoom=16-45/)
  await page.reload()
  await expect(page.getByText('Requests 16 to 45 of 60')).toBeVisible()
  await page.getByRole('button', { name: 'Reset zoom' }).click()
  await expect(page).not.toHaveURL(/zoom/)
  await page.goBack()
  await expect(page).toHaveURL(`${url}/sessions`)
})

test('a session opened from a trial is replayed with its settings', async ({ page, serve }) => {
  // A commit after 40 edits earns a suggestion at the default threshold, and none at 75.
  const transcript = new ClaudeTranscript().prompt('Add the sizes.')
  for (let index = 0; index < 40; index++) transcript.edit(`size-${index}.ts`)
  transcript
    .shell('git commit -am Sizes', { output: '[main 1a2b3c4] Sizes' })
    .reply({ contextTokens: 90_000 })
  transcript.prompt('Now the colours.').edit('colour.ts').compact({ trigger: 'auto' }).reply()
  const { url } = await serve((home) => transcript.write(home))
  await page.goto(`${url}/sessions/claude-code/${transcript.sessionId}?advice=shown`)
  await expect(page.getByText('1 suggestion')).toBeVisible()

  await page.goto(`${url}/advisor?threshold=75`)
  await page.getByRole('link', { name: 'Open the session' }).click()
  await expect(page.getByText('trial settings')).toBeVisible()
  await expect(page.getByText('would have stayed quiet')).toBeVisible()
  await goTo(page, 'Advisor')
  await expect(page).toHaveURL(`${url}/advisor?threshold=75`)
})

test.describe(() => {
  test.use({ expectsFailedRequests: true })

  test('with the server stopped, a page not yet visited opens and says so', async ({ page, serve }) => {
    const server = await serve((home) => new ClaudeTranscript().prompt('Go.').reply().write(home))
    await page.goto(`${server.url}/sessions`)
    await expect(rows(page)).toHaveCount(1)
    await server.stop()
    for (const name of ['Overview', 'Compare', 'Cost', 'Window', 'Memory', 'Advisor', 'Sources']) {
      await goTo(page, name)
      await expect(page).toHaveTitle(`${name} · Tidemark`)
      await expect(headline(page)).toBeVisible()
      await expect(page.getByText('Connection lost.')).toBeVisible()
    }
  })
})
