import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, headline, rows } from '../support/browser.ts'
import { HOSTILE_TITLE, test } from './known-home.ts'

test('sorts sessions, and draws each one’s rounds', async ({ page }) => {
  await page.goto('/sessions')
  await expect(rows(page)).toHaveCount(10)
  await page.getByRole('button', { name: 'Show more' }).click()
  await expect(rows(page)).toHaveCount(14)
  await expect(rows(page).last()).toContainText('Prune the pear trees')

  await page.getByRole('button', { name: 'Compactions' }).click()
  await expect(page).toHaveURL('/sessions?more=true&sort=rounds&order=desc')
  await expect(page.getByRole('columnheader', { name: 'Compactions' })).toHaveAttribute(
    'aria-sort',
    'descending',
  )
  await expect(rows(page).first()).toContainText('Prune the pear trees')
  const sparkline = rows(page)
    .first()
    .getByRole('img', { name: 'Context peaking at 160k tokens, with 3 compactions' })
  await expect(sparkline.locator('g')).toHaveCount(3)
  await expect(rows(page).last().getByRole('img', { name: 'with 0 compactions' })).toBeVisible()

  await page.getByRole('button', { name: 'Compactions' }).click()
  await expect(rows(page).last()).toContainText('Prune the pear trees')
})

test('searches as one types, in one step of the history', async ({ page }) => {
  await page.goto('/sessions')
  const field = page.getByRole('searchbox')
  await field.pressSequentially('1999 ships')
  await expect(page).toHaveURL('/sessions?q=1999+ships')
  await expect(rows(page)).toHaveText([/Log 1999 ships/])

  await page.goBack()
  await expect(field).toHaveValue('')
  await expect(page.getByText('10 of 14')).toBeVisible()

  await field.fill('orchard')
  await expect(rows(page)).toHaveCount(6)
  await field.fill('no such words')
  await expect(page.getByText('No sessions match these filters')).toBeVisible()
  await page.getByRole('button', { name: 'Show all sessions' }).click()
  await expect(page.getByText('10 of 14')).toBeVisible()
})

test('filters by rounds and outcome, and shows what a link selected', async ({ page }) => {
  await page.goto('/sessions?minBytes=50000')
  await page.getByRole('radio', { name: 'Not compacted' }).click()
  await expect(rows(page)).toHaveCount(5)
  await page.getByRole('button', { name: 'Remove the filter: 50 KB or more' }).click()
  await expect(rows(page)).toHaveCount(8)
  await page.getByLabel('Outcome').selectOption('Committed')
  await expect(rows(page)).toHaveText([/Wind the clockwork/, /Polish the lens/])
})

test('ignores list parameters that make no sense', async ({ page }) => {
  await page.goto('/sessions?sort=colour&minRounds=-1&offset=x')
  await expect(page.getByText('10 of 14')).toBeVisible()
})

test('pages through a long list, and starts over when it changes', async ({ page, serve }) => {
  const { url } = await serve((home) => {
    for (let seed = 1; seed <= 53; seed++) new ClaudeTranscript({ seed }).prompt('Go.').reply().write(home)
  })
  await page.goto(`${url}/sessions`)
  await page.getByRole('button', { name: 'Show more' }).click()
  await page.getByRole('button', { name: 'Next' }).click()
  await expect(page.getByText('51–53 of 53')).toBeVisible()
  await expect(rows(page)).toHaveCount(3)
  await page.getByRole('button', { name: 'Spend' }).click()
  await expect(page.getByText('1–50 of 53')).toBeVisible()
})

test('an unpriced session shows a dash with the reason, never $0', async ({ page }) => {
  await page.goto('/sessions?q=oracle')
  await expect(rows(page)).toHaveText([/Unknown: .*price/])
  await expect(rows(page)).not.toContainText('$')
})

test('markup in a title or a folder name stays text', async ({ page }) => {
  await page.goto('/sessions')
  await expect(rows(page).first().getByRole('link')).toHaveText(HOSTILE_TITLE)
  await page.getByLabel('Project', { exact: true }).selectOption('<script>alert(2)')
  await expect(rows(page)).toHaveText([/<script>alert\(2\)/])
  await expect(page.locator('main img, main script')).toHaveCount(0)
})

test('a round links to its place in its session', async ({ page, server }) => {
  await page.goto('/rounds?trigger=manual')
  await expect(headline(page)).toHaveText(
    '2 manual compactions typically left the context at 25% of its size.',
  )
  await expect(rows(page).first()).toContainText(/Graft the quince.*round 2.*Manual160k40k/)

  const { items } = await server.get('/api/v1/rounds')
  const { sessionId, recordId } = items.findLast(({ trigger }) => trigger === 'manual')
  await rows(page).first().getByRole('link').click()
  await expect(page).toHaveURL(`/sessions/claude-code/${sessionId}?round=${recordId}`)
})

test('on a phone, the column that orders the sessions is in view', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto('/sessions')
  await expect(page.getByRole('columnheader', { name: 'Compactions' })).toBeInViewport({ ratio: 1 })
  for (const name of ['Spend', 'Peak', 'Requests', 'Size', 'Outcome']) {
    await page.getByLabel('Order').selectOption(`By ${name.toLowerCase()}`)
    await expect(page.getByRole('columnheader', { name })).toBeInViewport({ ratio: 1 })
  }
})

test('at any width, the compactions show their last column and leave room for titles', async ({ page }) => {
  await page.goto('/rounds?weighed=true')
  for (const width of [390, 640, 768, 1024, 1280, 1920]) {
    await page.setViewportSize({ width, height: 800 })
    await expect(page.getByRole('columnheader').last()).toBeInViewport({ ratio: 1 })
    const title = await page.getByRole('columnheader', { name: 'Session' }).boundingBox()
    expect(title?.width, `${width} px`).toBeGreaterThan(width / 4)
  }
})
