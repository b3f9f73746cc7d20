import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { SHARED } from '../../vitest.config.ts'

export default defineConfig({
  root: join(import.meta.dirname, '../..'),
  test: { ...SHARED, include: ['e2e/clients/**/*.test.ts'], testTimeout: 400_000 },
})
