import { readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  answer,
  dataOf,
  deleteSources,
  expectNoStackTrace,
  exported,
  indexOf,
  laterRelease,
  query,
  run,
  SOON,
  simulated,
} from './support.ts'

/** A view is no table, so a release that adds one needs no new code. */
const addView = (name) => `create view ${name} as select 1;`
const backupsOf = (home) =>
  readdirSync(join(dataOf(home), 'backups')).sort(new Intl.Collator('en', { numeric: true }).compare)

async function onlyCopy() {
  const { home, totals } = simulated(1, 6)
  await answer(home, 'index')
  deleteSources(home)
  const schema = query(indexOf(home), 'select count(*) from __drizzle_migrations')[0]
  return { home, totals, schema }
}

test('an upgrade keeps every row; the earlier release refuses the result untouched, and opens the backup', async () => {
  const { home, totals, schema } = await onlyCopy()
  const upgraded = await laterRelease(addView('orchards'))(home, 'export', 'totals').closed
  expect(JSON.parse(upgraded.stdout)).toMatchObject(totals)

  const bytes = readFileSync(indexOf(home))
  for (const command of [['index'], ['serve', '--port', '0', '--no-open'], ['forget', 'a', '--yes']]) {
    const { code, stderr } = await run(home, ...command)
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: .* made by a newer version.*\n$/)])
  }
  expect(readFileSync(indexOf(home)).equals(bytes)).toBe(true)

  const backup = join(dataOf(home), `backups/schema-${schema}.db`)
  if (process.platform !== 'win32') expect(statSync(backup).mode & 0o777).toBe(0o600)
  for (const ending of ['-wal', '-shm']) rmSync(indexOf(home) + ending, { force: true })
  renameSync(backup, indexOf(home))
  expect(await exported(home, 'totals')).toMatchObject(totals)
})

test('a migration that fails is named, and changes nothing', async () => {
  const { home, totals } = await onlyCopy()
  const failing = laterRelease('delete from batches; select no_such_function();')
  const { code, stderr } = await failing(home, 'index').closed
  expect([code, stderr]).toEqual([1, expect.stringContaining('no_such_function')])
  expectNoStackTrace(stderr)
  expect(await exported(home, 'totals')).toMatchObject(totals)
})

test('kill -9 at any moment of an upgrade loses nothing', async () => {
  const { home, totals, schema } = await onlyCopy()
  // Every row is away from its table for most of the time that this takes.
  const release = laterRelease(`
    create table moved as select * from batches; delete from batches;
    create table ballast as with recursive n(i) as (select 1 union all select i + 1 from n where i < 1000000) select i from n;
    drop table ballast; insert into batches select * from moved; drop table moved;
    update sessions set first_pass_stamp = null;`)
  const schemasAfterKill = []
  for (const delayMs of [0, ...(await fc.sample(fc.noBias(fc.nat(200)), { seed: 8, numRuns: 4 }))]) {
    rmSync(join(dataOf(home), 'backups'), { recursive: true, force: true })
    const { child, closed } = release(home, 'index')
    await expect.poll(() => backupsOf(home), { ...SOON, interval: 2 }).toBeDefined()
    await sleep(delayMs)
    child.kill('SIGKILL')
    await closed
    schemasAfterKill.push(query(indexOf(home), 'select count(*) from __drizzle_migrations')[0])
    if (schemasAfterKill.at(-1) > schema) break
  }
  expect(schemasAfterKill[0]).toBe(schema)
  expect(JSON.parse((await release(home, 'export', 'totals').closed).stdout)).toMatchObject(totals)
  expect(backupsOf(home)).toEqual([`schema-${schema}.db`, `schema-${schema + 1}.db`])
})
