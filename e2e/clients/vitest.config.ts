import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import base from '../../vitest.config.ts'

export default defineConfig({
  root: join(import.meta.dirname, '../..'),
  test: { ...base.test, include: ['e2e/clients/**/*.test.ts'], exclude: [], testTimeout: 400_000 },
})
