import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { MAX_BODY_BYTES, SyncError } from '../../src/team.ts'
import { describeWithPostgres, openClient } from '../support/postgres.ts'
import { copy, join, named, open, request, waitForBlocked } from './copies.ts'

const briefly = (page) => page.map(({ revision, sessionId, body }) => [revision, sessionId, body !== null])

describeWithPostgres('pushing and pulling', (server) => {
  test('machines are listed in order of joining, and joining twice changes nothing', async () => {
    const database = await server.createDatabase()
    const first = await join(await database.addPerson('writer'), 'laptop')
    const second = await join(database.ownerUrl, 'dev box')
    await first.team.addMachine({ id: first.id, name: 'again', token: 'again' })
    await second.team.renameMachine(second.id, 'büro\u001b[2J')
    expect(await first.team.listMachines()).toEqual([
      { id: first.id, position: 1, name: 'laptop', person: 'writer', revision: 0, token: first.token },
      {
        id: second.id,
        position: 2,
        name: 'büro\uFFFD[2J',
        person: 'keeper',
        revision: 0,
        token: second.token,
      },
    ])
  })

  test('each change gets the next revision, and a tombstone can be filled again', async () => {
    const database = await server.createDatabase()
    const machine = await join(await database.addPerson('writer'))
    const body = JSON.stringify({ text: 'a "quote", a \\, {braces}, NULL, \0 and 潮' })
    await machine.push([copy('a', { body }), copy('b'), copy('c')])
    expect((await machine.pull())[0]).toEqual({ ...named('a'), revision: 1, body })
    await machine.push([copy('a')], [named('b'), named('never pushed')])
    expect(briefly(await machine.pull())).toEqual([
      [3, 'c', true],
      [4, 'b', false],
      [5, 'a', true],
    ])
    expect(await machine.team.listOwnSessions()).toEqual([named('a'), named('c')])
    await machine.push([copy('b')])
    expect(briefly(await machine.pull(5))).toEqual([[6, 'b', true]])
    expect(await machine.pull(6)).toEqual([])
    expect(await machine.team.listMachines()).toMatchObject([{ revision: 6 }])
  })

  test('of two folders with one token, only one can push', async () => {
    const database = await server.createDatabase()
    const { id, token, pull } = await join(database.ownerUrl)
    const twins = [await open(database.ownerUrl), await open(database.ownerUrl)]
    const results = await Promise.all(
      twins.map((team, index) => team.push(id, { token, nextToken: `${index}` }, [copy(`${index}`)], [])),
    )
    expect(results.filter(Boolean)).toHaveLength(1)
    expect(briefly(await pull())).toEqual([[1, `${results.indexOf(true)}`, true]])
  })

  test('a push that began first and commits last is still pulled', async () => {
    const database = await server.createDatabase()
    const slow = await join(await database.addPerson('writer'), 'slow')
    const quick = await join(await database.addPerson('other'), 'quick')
    const reader = await open(await database.addPerson('reader', 'read'))
    const cursors = new Map()
    async function pullAll() {
      const names = []
      for (const { id } of await reader.listMachines())
        for (const { revision, sessionId } of await reader.pull(id, cursors.get(id) ?? 0)) {
          cursors.set(id, revision)
          names.push(sessionId)
        }
      return names
    }
    // The slow push has written its copy by the time it reaches this table, which the quick one does not need.
    const blocker = await openClient(database.ownerUrl)
    await blocker.query('begin; lock table tidemark.round_figures')
    const slowPush = slow.push([copy('early')])
    await waitForBlocked(database)
    await quick.push([copy('late', { rounds: [] })])
    expect(await pullAll()).toEqual(['late'])
    await blocker.end()
    await slowPush
    expect(await pullAll()).toEqual(['early'])
  })

  test('forgetting erases every copy of one person, until it is lifted', async () => {
    const database = await server.createDatabase()
    const url = await database.addPerson('writer')
    const [laptop, box, others] = [
      await join(url),
      await join(url),
      await join(await database.addPerson('other')),
    ]
    await laptop.push([copy('a', { body: '"first body"' }), copy('b')])
    await box.push([copy('a', { body: '"second body"' })])
    await others.push([copy('a', { body: '"kept body"' })])
    await laptop.team.forget([named('a'), named('no\0such')])

    expect(briefly(await laptop.pull(2))).toEqual([[3, 'a', false]])
    expect(database.dump().match(/"\w+ body"/g)).toEqual(['"kept body"'])
    expect(await database.query('select person from daily_usage where requests = 1 order by 1')).toEqual([
      { person: 'other' },
      { person: 'writer' },
    ])
    expect(await box.push([copy('a'), copy('c')])).toBe(true)
    expect(briefly(await box.pull())).toEqual([
      [2, 'a', false],
      [3, 'c', true],
    ])
    await laptop.team.unforget([named('a')])
    await box.push([copy('a')])
    expect(briefly(await box.pull(3))).toEqual([[4, 'a', true]])
  })

  test('a session that is forgotten while it is being pushed is erased', async () => {
    const database = await server.createDatabase()
    const url = await database.addPerson('writer')
    const [machine, elsewhere] = [await join(url), await open(url)]
    const blocker = await openClient(database.ownerUrl)
    await blocker.query('begin; lock table tidemark.round_figures')
    const pushing = machine.push([copy('a')])
    await waitForBlocked(database)
    const forgetting = elsewhere.forget([named('a')])
    await waitForBlocked(database, 2)
    await blocker.end()
    await Promise.all([pushing, forgetting])
    expect(briefly(await machine.pull())).toEqual([[2, 'a', false]])
  })

  test('a machine that joins while a session is being forgotten cannot push it', async () => {
    const database = await server.createDatabase()
    const url = await database.addPerson('writer')
    const first = await join(url)
    await first.push([copy('a')])
    const blocker = await openClient(database.ownerUrl)
    await blocker.query('begin; lock table tidemark.round_figures')
    const forgetting = first.team.forget([named('a')])
    await waitForBlocked(database)
    const pushing = join(url).then((second) => second.push([copy('a', { rounds: [] })]))
    await Promise.race([pushing, waitForBlocked(database, 2)])
    await blocker.end()
    await Promise.all([pushing, forgetting])
    expect(await first.team.listOwnSessions()).toEqual([])
  })

  test('a page holds about 4 MB, and at least one copy', async () => {
    const machine = await join((await server.createDatabase()).ownerUrl)
    const megabytes = [1.5, 1.5, 1.5, 6, 0.1]
    await machine.push(
      megabytes.map((size, index) => copy(`${index}`, { body: `"${'x'.repeat(size * 1e6)}"` })),
    )
    const pages = await Promise.all([0, 2, 3, 4].map((after) => machine.pull(after)))
    expect(pages.map((page) => page.map(({ revision }) => revision))).toEqual([[1, 2], [3], [4], [5]])
  })

  test('a copy that cannot be stored is refused by name, with nothing written', async () => {
    const machine = await join((await server.createDatabase()).ownerUrl)
    for (const bad of [
      copy('bad', { body: 'x'.repeat(MAX_BODY_BYTES + 1) }),
      copy('bad\0'),
      copy('bad\ud800'),
    ])
      await expect(machine.push([copy('good'), bad])).rejects.toThrow(/^Session bad/)
    expect(await machine.pull()).toEqual([])
  })

  test('absurd figures become unknown, and do not stop the push', async () => {
    const database = await server.createDatabase()
    const machine = await join(database.ownerUrl)
    const absurd = { atMs: 1e18, inputTokens: -1, outputTokens: 1e30, costUsd: Number.NaN }
    await machine.push([
      copy('a', { requests: [request('r', { ...absurd, branch: `\0${'潮'.repeat(9000)}` })] }),
    ])
    expect(await database.query('select * from daily_usage')).toMatchObject([
      {
        day: null,
        input_tokens: null,
        output_tokens: null,
        cost_usd: null,
        branch: `\uFFFD${'潮'.repeat(249)}`,
      },
    ])
  })

  test('an answer that breaks the schema is refused', async () => {
    const database = await server.createDatabase()
    const { team } = await join(database.ownerUrl)
    await database.query(
      'alter domain tidemark.amount drop constraint amount_check; update tidemark.machines set revision = 2 ^ 60',
    )
    await expect(team.listMachines()).rejects.toThrow(SyncError)
    expect(await team.pull(randomUUID(), 0)).toEqual([])
  })
})
