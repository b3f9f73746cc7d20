import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { defineConfig } from 'vitest/config'

const inRoot = (path: string): string => join(import.meta.dirname, path)
const read = (path: string): string => readFileSync(inRoot(path), 'utf8')

const UNIT_TESTS = '{apps,packages}/*/test/**/*.test.ts'
const TESTED_PACKAGES = ['apps', 'packages']
  .flatMap((folder) => readdirSync(inRoot(folder)).map((name) => `${folder}/${name}`))
  .filter((folder) => existsSync(inRoot(`${folder}/test`)))

/** Making an index takes a tenth of a second, and these packages' tests make hundreds. */
const WITH_AN_INDEX = TESTED_PACKAGES.filter((folder) =>
  /"@tidemark\/(store|reports)"/.test(read(`${folder}/package.json`)),
).map((folder) => `${folder}/test/**/*.test.ts`)

/** A mock or a fake clock could outlast its file in a shared process. */
const WITH_MOCKS = TESTED_PACKAGES.flatMap((folder) =>
  readdirSync(inRoot(`${folder}/test`), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/test/${file.replaceAll(sep, '/')}`)
    .filter((path) => path.endsWith('.test.ts') && /\bvi\./.test(read(path))),
)

export const SHARED = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Away from UTC and with daylight saving, so that a slip into UTC days fails a test.
  env: { TZ: 'America/New_York' },
}
/** Loading the packages takes about two seconds, so these files share their processes. */
const IN_PROCESS = { ...SHARED, isolate: false, maxWorkers: '100%' }

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...IN_PROCESS,
          name: 'quick',
          include: [UNIT_TESTS, 'e2e/structure/*.test.ts'],
          exclude: [...WITH_AN_INDEX, ...WITH_MOCKS],
        },
      },
      { test: { ...IN_PROCESS, name: 'index', include: WITH_AN_INDEX, exclude: WITH_MOCKS } },
      {
        test: {
          ...SHARED,
          name: 'isolated',
          include: [...WITH_MOCKS, 'e2e/**/*.test.ts'],
          // The clients' tests have their own command, since they download six more clients.
          exclude: ['**/node_modules/**', 'e2e/structure/**', 'e2e/clients/**'],
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
})
