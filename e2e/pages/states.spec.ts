import type { Page } from '@playwright/test'
import type { Status } from '@tidemark/contract/pages/status'
import { axeViolations, card, expect, headline, rows, stat } from '../support/browser.ts'
import { test } from './known-home.ts'

test.use({ expectsFailedRequests: true })

/** Replaces the event stream with one that stays at `status`, since a real index passes too quickly. */
function holdStatus(page: Page, status: Status) {
  return page.addInitScript((data) => {
    class HeldStream extends EventTarget {
      constructor() {
        super()
        setTimeout(() => this.dispatchEvent(new MessageEvent('status', { data })))
      }
      close() {}
    }
    Object.assign(window, { EventSource: HeldStream })
  }, JSON.stringify(status))
}

test('shows progress beside the figures so far, and labels simulated data', async ({ page }) => {
  await holdStatus(page, {
    isDemo: true,
    timeZone: 'America/New_York',
    revision: 1,
    progress: { phase: 'reading', doneCount: 310, totalCount: 1204, error: null },
  })
  await page.goto('/')
  await expect(page.getByText('310 of 1,204 files')).toBeVisible()
  await expect(page.getByText('Simulated data')).toBeVisible()
  await expect(stat(card(page, 'Compactions by day'), 'Compactions')).toHaveText('9')
  expect(await axeViolations(page)).toEqual([])
})

test('says why indexing stopped', async ({ page }) => {
  await holdStatus(page, {
    isDemo: false,
    timeZone: 'America/New_York',
    revision: 1,
    progress: { phase: 'failed', doneCount: 0, totalCount: 0, error: 'The disk is full.' },
  })
  await page.goto('/')
  await expect(page.getByRole('alert')).toContainText('Indexing stopped. The disk is full.')
})

test('an error stays in its card, and can be retried', async ({ page }) => {
  const problem = { statusCode: 500, error: 'Internal Server Error', message: 'The index is busy.' }
  await page.route('**/api/internal/rounds*', (route) => route.fulfill({ status: 500, json: problem }))
  await page.goto('/cost?view=compactions')
  const rounds = card(page, 'Costliest compactions')
  await expect(rounds.getByRole('alert')).toContainText('Could not load the compactionsThe index is busy.')
  await expect(card(page, 'What you pay for')).toContainText('Reading files again')

  await page.unrouteAll()
  await rounds.getByRole('button', { name: 'Try again' }).click()
  await expect(rows(rounds)).toHaveCount(3)
})

test('a date that is not one is explained, and can be cleared', async ({ page }) => {
  await page.goto('/sessions?since=banana')
  await expect(page.getByText('These filters are not valid')).toBeVisible()
  await page.getByRole('button', { name: 'Show all sessions' }).click()
  await expect(page.getByText('10 of 14')).toBeVisible()
})

test('an unknown address leads back to the Overview', async ({ page }) => {
  await page.goto('/nowhere')
  await expect(headline(page)).toHaveText('There is no page at this address.')
  await page.getByRole('link', { name: 'Go to the Overview' }).click()
  await expect(page).toHaveTitle('Overview · Tidemark')
})
