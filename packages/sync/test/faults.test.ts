import { copyFileSync, cpSync, rmSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { indexPath, markSuspect, removeDatabase, withConnection } from '@tidemark/store/database'
import { listBackups } from '@tidemark/store/upkeep'
import { expect, test } from 'vitest'
import { leave } from '../src/consent.ts'
import { updateState } from '../src/state.ts'
import { type Machine, machineOf, NOTHING_NEW, settle, sumViews } from './support/machine.ts'
import { describeWithPostgres, openClient, runSql } from './support/postgres.ts'
import { sessionOn, truthOf } from './support/sessions.ts'

const KILLED = new Error('killed')
const indexOf = ({ options }: Machine) => indexPath(options.dataDir)
const change = (machine: Machine, sql: string) =>
  withConnection(indexOf(machine), 'write', ({ $client }) => $client.exec(sql))

function replaceFolder(to: string, from: string) {
  rmSync(to, { recursive: true, force: true })
  cpSync(from, to, { recursive: true })
}

describeWithPostgres('syncing survives', (server) => {
  async function setUp({ isSynced = true, hasBackup = false } = {}) {
    const database = await server.createDatabase()
    const sessions = [1, 2, 3].map((day) => sessionOn(day))
    const laptop = machineOf('laptop', await database.addPerson('ada'), sessions[0])
    const box = machineOf('box', await database.addPerson('ben'), sessions[1], sessions[2])
    laptop.options.isTemporary = !hasBackup
    if (isSynced) for (const machine of [box, laptop, box]) await machine.sync()
    const add = (machine: Machine, day: number, options = {}) =>
      sessions[sessions.push(sessionOn(day, options).write(machine.home)) - 1]
    async function expectAgreement(...others: Machine[]) {
      const machines = [laptop, box, ...others]
      await settle(...machines)
      for (const machine of machines) {
        expect(await machine.totals()).toMatchObject(truthOf(...sessions))
        expect(machine.findCorruption()).toBeNull()
      }
      expect(await sumViews(database)).toEqual(truthOf(...sessions))
    }
    const countMachines = async () => (await database.query('select from tidemark.machines')).length
    return { database, laptop, box, sessions, add, expectAgreement, countMachines }
  }

  test('a push that is cut short before or after each of its commits', async () => {
    const { laptop, expectAgreement, countMachines } = await setUp({ isSynced: false })
    for (const step of ['addMachine', 'push'])
      for (const isCommitted of [false, true]) {
        const cutShort = (team) => ({
          async [step](...args) {
            if (isCommitted) await team[step](...args)
            throw KILLED
          },
        })
        await expect(laptop.sync(cutShort)).rejects.toBe(KILLED)
      }
    await expectAgreement()
    expect(await countMachines()).toBe(2)
  })

  test('a pull that is cut short, which goes on where it stopped', async () => {
    const { laptop, box, expectAgreement } = await setUp({ isSynced: false })
    await box.sync()
    const onlyFirst = (team) => ({
      pull: async (id, after) =>
        after > 0 ? Promise.reject(KILLED) : (await team.pull(id, after)).slice(0, 1),
    })
    await expect(laptop.sync(onlyFirst)).rejects.toBe(KILLED)
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, sent: 1, received: 1 })
    await expectAgreement()
  })

  test('a server that crashes during a push, is away, and comes back', async () => {
    const { laptop, sessions, add, expectAgreement } = await setUp()
    add(laptop, 4)
    const crashing = (team) => ({ push: (...args) => (server.stop('immediate'), team.push(...args)) })
    try {
      await expect(laptop.sync(crashing)).rejects.toThrow(/^Could not use PostgreSQL at 127/)
      await expect(laptop.sync()).rejects.toThrow('that the server is running')
      expect(await laptop.totals()).toMatchObject(truthOf(...sessions))
    } finally {
      server.start()
    }
    await expectAgreement()
  })

  test('a push that began first and commits last', async () => {
    const { database, laptop, box, add, expectAgreement } = await setUp()
    await database.query(`
      create function wait() returns trigger language plpgsql as $$ begin
        if current_user = 'ada' then perform pg_advisory_xact_lock(7); end if; return null;
      end $$;
      create constraint trigger slow after insert on tidemark.copies initially deferred for each row execute function public.wait()`)
    const gate = await openClient(database.ownerUrl)
    await gate.query('select pg_advisory_lock(7)')
    add(laptop, 4)
    add(box, 5)
    const slow = laptop.sync()
    await expect
      .poll(() => database.query('select from pg_locks where not granted'), { timeout: 30_000 })
      .toHaveLength(1)
    expect(await box.sync()).toEqual({ ...NOTHING_NEW, sent: 1 })
    expect(await box.sync()).toEqual(NOTHING_NEW)
    await gate.end()
    await slow
    await expectAgreement()
  })

  test.each(['laptop', 'desktop'])('a data folder that is copied to a machine called %s', async (name) => {
    const { laptop, add, expectAgreement, countMachines } = await setUp()
    const copy = machineOf(name, laptop.settings.url)
    replaceFolder(copy.options.dataDir, laptop.options.dataDir)
    add(laptop, 4)
    add(copy, 5)
    await laptop.sync()
    expect(await copy.sync()).toMatchObject({ problem: null })
    expect((await copy.totals()).sessionCount).toBe(5)
    await expectAgreement(copy)
    expect(await countMachines()).toBe(3)
  })

  test('a data folder that is restored, which gets back what it sent since', async () => {
    const { laptop, add, expectAgreement } = await setUp()
    const saved = join(laptop.home, 'saved')
    replaceFolder(saved, laptop.options.dataDir)
    const later = add(laptop, 4)
    await laptop.sync()
    rmSync(join(laptop.home, later.path))
    replaceFolder(laptop.options.dataDir, saved)
    await expectAgreement()
  })

  test('a server that is put back to an earlier state', async () => {
    const { database, laptop, box, add, expectAgreement } = await setUp()
    const superuser = server.urlOf('postgres', 'postgres')
    await runSql(superuser, `create database earlier template ${database.name} owner keeper`)
    add(box, 4)
    for (const machine of [box, laptop]) await machine.sync()
    await runSql(superuser, `drop database ${database.name} with (force)`)
    await runSql(superuser, `alter database earlier rename to ${database.name}`)
    await expectAgreement()
  })

  test('clocks that are years out', async () => {
    const { laptop, box, add, expectAgreement } = await setUp()
    add(box, 4, { startAtMs: Date.UTC(2088, 0) })
    for (const machine of [box, laptop]) await machine.sync()
    add(box, 5, { startAtMs: Date.UTC(1970, 0, 2) })
    add(laptop, 6, { startAtMs: Date.UTC(2019, 0) })
    await expectAgreement()
    expect(await laptop.ask('v1/totals', { by: 'day' })).toEqual(await box.ask('v1/totals', { by: 'day' }))
  })

  test('a newer schema, also one that arrives during a sync', async () => {
    const { database, laptop, sessions, add, expectAgreement } = await setUp()
    const shift = (by: number) =>
      database.query('update tidemark.schema_version set version = version + $1', [by])
    add(laptop, 4)
    const upgrading = (team) => ({ push: (...args) => shift(1).then(() => team.push(...args)) })
    await expect(laptop.sync(upgrading)).rejects.toThrow('Upgrade Tidemark on this machine')
    await expect(laptop.sync()).rejects.toThrow('Upgrade Tidemark on this machine')
    expect(await laptop.totals()).toMatchObject(truthOf(...sessions))
    await shift(-1)
    await expectAgreement()
  })

  test('an upgrade, after which only what differs is sent, and what could not be read is pulled again', async () => {
    const { database, laptop, box, add, expectAgreement } = await setUp()
    change(
      laptop,
      "update files set reader_version = 0, stamp = 'older' where agent is not null; update sessions set first_pass_stamp = 'older'",
    )
    expect(await laptop.sync()).toEqual(NOTHING_NEW)
    add(box, 4)
    await box.sync()
    const unknownAgent = (team) => ({
      pull: async (...args) => (await team.pull(...args)).map((copy) => ({ ...copy, agent: 'hologram' })),
    })
    expect((await laptop.sync(unknownAgent)).problem).toMatch(/^Left out 1 session from box/)
    await laptop.index(async (store) => updateState(store, { pulledUnder: { shape: 0, listId: null } }))
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, received: 1 })
    await expectAgreement()
    expect(
      await database.query('select max(revision)::int from tidemark.machines where name = $1', ['laptop']),
    ).toEqual([{ max: 1 }])
  })

  test("a change of prices, which reprices others' sessions here and this machine's in the views", async () => {
    const { database, laptop, box, sessions } = await setUp()
    const before = await box.totals()
    laptop.settings.userPrices = {
      'claude-opus-4-6': { input: 0, output: 1e6, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0 },
    }
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, sent: 1 })
    expect((await laptop.totals()).costUsd).toBeCloseTo(truthOf(...sessions).outputTokens)
    const [{ usd }] = await database.query("select cost_usd as usd from sessions where machine = 'laptop'")
    expect(usd).toBeCloseTo(truthOf(sessions[0]).outputTokens)
    expect(await box.sync()).toEqual(NOTHING_NEW)
    expect(await box.totals()).toEqual(before)
  })

  test('a new name for a machine', async () => {
    const { laptop, box, countMachines } = await setUp()
    box.settings.machineName = 'tower'
    for (const machine of [box, laptop]) await machine.sync()
    expect(JSON.stringify(await laptop.list('sessions'))).toMatch(/^(?!.*box).*on tower/)
    expect(await countMachines()).toBe(2)
  })

  test.each([
    ['cut short', (laptop: Machine) => truncateSync(indexOf(laptop), statSync(indexOf(laptop)).size / 2)],
    [
      'replaced by its backup',
      (laptop: Machine) => copyFileSync(listBackups(laptop.options.dataDir)[0].path, indexOf(laptop)),
    ],
    [
      'rebuilt',
      (laptop: Machine) => {
        removeDatabase(indexOf(laptop))
        rmSync(join(laptop.options.dataDir, 'backups'), { recursive: true })
      },
    ],
  ])('an index that is %s, which keeps nothing that was erased meanwhile', async (_how, harm) => {
    const { laptop, box, sessions, expectAgreement } = await setUp({ hasBackup: true })
    await box.forget({ session: sessions.pop().sessionId })
    await box.sync()
    rmSync(join(laptop.home, sessions[0].path))
    harm(laptop)
    markSuspect(laptop.options.dataDir)
    await expectAgreement()
  })

  test('leaving, which leaves the index as if it had never synced, and coming back', async () => {
    const { laptop, box, sessions, add, expectAgreement, countMachines } = await setUp()
    const remote = 'https://example.com/acme/shop'
    const own = [sessions[0], add(laptop, 4, { cwd: laptop.checkOut('shop', remote) })]
    add(box, 5, { cwd: box.checkOut('shop', remote) })
    await laptop.index()
    sessions.push(sessions[1].fork().prompt('Again').reply().write(laptop.home))
    const alone = machineOf('alone', '', ...own, sessions.at(-1))
    for (const machine of [box, laptop]) await machine.sync()
    await laptop.index(async (store) => leave(store))
    await alone.index()
    for (const query of [{}, { by: 'repository' }, { project: 'shop' }])
      expect(await laptop.ask('v1/totals', query)).toEqual(await alone.ask('v1/totals', query))
    await expectAgreement()
    expect(await countMachines()).toBe(2)
  })
})
