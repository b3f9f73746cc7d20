/** Plants each kind of violation in a scratch project that has this one's linter settings. */
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { removeFolder, scratchFolder } from '../support/tidemark.ts'

const ROOT = join(import.meta.dirname, '../..')
const [IMPORTS, PROPERTIES] = ['no-restricted-imports', 'no-restricted-properties']
const from = (name) => `import { it } from '${name}'\nexport const used = it`
const typeFrom = (name) => `import type { It } from '${name}'\nexport type Used = It[]`

/** The folder, the code, and the rule that it breaks, if any. */
const CASES = [
  ['packages/analysis/src', from('@tidemark/store/queries'), IMPORTS],
  ['packages/analysis/src', from('@tidemark/transcripts'), IMPORTS],
  ['packages/analysis/src', typeFrom('@tidemark/transcripts'), null],
  ['packages/analysis/src', from('@tidemark/contract/pages/cost'), IMPORTS],
  ['packages/analysis/src', from('@tidemark/contract/v1/enums'), null],
  ['packages/advisor/src', from('@tidemark/analysis/cost/prices'), IMPORTS],
  ['packages/advisor/src', from('@tidemark/analysis/cost'), null],
  ['packages/hook/src', from('@tidemark/store/database'), IMPORTS],
  ['packages/hook/src', from('@tidemark/reports/totals'), IMPORTS],
  ['packages/hook/src', from('node:fs'), null],
  ['packages/contract/src/v1', from('../pages/cost.ts'), IMPORTS],
  ['apps/server/src', from('@tidemark/store/queries'), IMPORTS],
  ['apps/cli/src', from('@tidemark/web'), IMPORTS],
  ['apps/cli/src', from('@tidemark/simulator/agents/all'), IMPORTS],
  ['packages/not-listed/src', from('@tidemark/store/queries'), IMPORTS],

  ['packages/analysis/src', from('../../store/src/queries/index.ts'), IMPORTS],
  ['packages/reports/src/cost', typeFrom('../../../indexer/src/options.ts'), IMPORTS],
  ['apps/web/src', from('../../../packages/contract/src/v1/enums.ts'), IMPORTS],
  ['apps/cli/src', from('../../../scripts/licences.ts'), IMPORTS],
  ['apps/cli/src', `export * from '../../server/src/app.ts'`, IMPORTS],
  ['packages/reports/src/cost', from('../scope.ts'), null],

  ['packages/analysis/src', from('fs'), 'prefer-node-protocol'],
  ['packages/store/src', from('fs/promises'), 'prefer-node-protocol'],
  ...['packages/analysis', 'packages/advisor', 'packages/contract', 'apps/web', 'apps/server'].flatMap(
    (name) => [
      [`${name}/src`, from('node:fs'), IMPORTS],
      [`${name}/src`, from('node:fs/promises'), IMPORTS],
    ],
  ),
  ['packages/analysis/src', `export const files = await import('node:fs')`, IMPORTS],
  ['packages/analysis/src', `export const files = process.getBuiltinModule('node:fs')`, PROPERTIES],

  ['packages/reports/src', from('better-sqlite3'), IMPORTS],
  ['packages/reports/src', from('drizzle-orm'), IMPORTS],
  ['packages/indexer/src', from('drizzle-orm/sqlite-core'), IMPORTS],
  ['apps/cli/src', from('node:sqlite'), IMPORTS],
  ['packages/reports/src', `export const rows = context.store.$client.prepare('select 1')`, PROPERTIES],
  ['packages/indexer/src', 'export const { $client } = store', PROPERTIES],
  ['apps/cli/src', `export const rows = store.all('select 1')`, PROPERTIES],
  ['packages/store/src', `${from('drizzle-orm')}\nstore.$client.exec('vacuum')`, null],
  ['packages/transcripts/src', from('better-sqlite3'), null],
  ['packages/sync/src', from('pg'), IMPORTS],
  ['apps/cli/src', from('pg'), IMPORTS],
  ['packages/sync/src/postgres', from('pg'), null],

  ['packages/config/src', `${typeFrom('./circle.ts')}\nexport type Back = 1`, 'no-cycle'],
].map(([folder, code, rule], index) => ({ path: `${folder}/planted-${index}.ts`, code, rule }))

const project = scratchFolder()
let diagnostics

beforeAll(() => {
  const circle = {
    path: 'packages/config/src/circle.ts',
    code: `import type { Back } from './planted-${CASES.length - 1}.ts'\nexport type It = Back`,
  }
  for (const { path, code } of [...CASES, circle]) {
    mkdirSync(dirname(join(project, path)), { recursive: true })
    writeFileSync(join(project, path), code)
  }
  for (const file of ['oxlint.config.ts', 'package.json']) cpSync(join(ROOT, file), join(project, file))
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction')
  const args = [join(ROOT, 'node_modules/oxlint/bin/oxlint'), '--format', 'json', 'apps', 'packages']
  diagnostics = JSON.parse(
    spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' }).stdout,
  ).diagnostics
})
afterAll(() => removeFolder(project))

test.each(CASES)('$path breaks $rule with $code', ({ path, rule }) => {
  const broken = diagnostics
    .filter(({ filename }) => filename === path)
    .map(({ code }) => /\((.*)\)/.exec(code)?.[1])
  expect([...new Set(broken)]).toEqual(rule ? [rule] : [])
})
