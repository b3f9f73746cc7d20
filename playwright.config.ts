import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/find-browser.js'

export default defineConfig({
  testDir: 'e2e/pages',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // A retry would let a flaky test pass.
  retries: 0,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    locale: 'en-US',
    timezoneId: 'America/New_York',
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu', '--disable-quic'] },
  },
})
