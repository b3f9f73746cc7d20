import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts', 'e2e/**/*.test.ts'],
    // These have their own command, since they download six more clients.
    exclude: ['**/node_modules/**', 'e2e/clients/**'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Away from UTC and with daylight saving, so that a slip into UTC days fails a test.
    env: { TZ: 'America/New_York' },
  },
})
