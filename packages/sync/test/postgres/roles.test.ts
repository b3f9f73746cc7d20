import { randomUUID } from 'node:crypto'
import { beforeAll, expect, test } from 'vitest'
import { connect } from '../../src/postgres/index.ts'
import { describeWithPostgres, openClient, runSql } from '../support/postgres.ts'
import { copy, join, named, open } from './copies.ts'

const TABLES = 'people machines forgotten copies session_figures request_figures round_figures'.split(' ')
const VIEWS = ['sessions', 'rounds', 'daily_usage']
const DENIED = /permission denied|row-level security|must be owner|cannot (insert|update|delete)/

describeWithPostgres('roles', (server) => {
  let database
  let urls
  const firstId = randomUUID()

  /** The first person's rows, whose machine has position 1. */
  const rowsOfFirst = () =>
    Promise.all(
      TABLES.map((table) =>
        database.query(
          `select * from tidemark.${table} where ${/copies|figures/.test(table) ? 'machine = 1' : "person = 'first'"}`,
        ),
      ),
    )
  const asSecond = (sql) => runSql(urls.second, `set search_path = tidemark, public; ${sql}`)

  beforeAll(async () => {
    database = await server.createDatabase()
    urls = {
      first: await database.addPerson('first'),
      second: await database.addPerson('second'),
      reader: await database.addPerson('Dash.board', 'read'),
    }
    for (const [url, id] of [
      [urls.first, firstId],
      [urls.second, randomUUID()],
    ]) {
      const team = await connect(url)
      await team.addMachine({ id, name: 'laptop', token: 'one' })
      await team.push(id, { token: 'one', nextToken: 'two' }, [copy(team.person)], [])
      await team.forget([named(`gone from ${team.person}`)])
      await team.close()
    }
  })

  test.each([
    "insert into people values ('third')",
    "update people set person = 'third'",
    "insert into machines (id, name, token, person) values (gen_random_uuid(), 'x', 'x', 'first')",
    "insert into machines (position, id, name, token) overriding system value values (0, gen_random_uuid(), 'x', 'x')",
    "update machines set person = 'first'",
    'update machines set id = gen_random_uuid()',
    'delete from machines',
    'delete from people',
    "insert into forgotten values ('first', 'claude-code', 'first')",
    "insert into copies values (1, 2, 'claude-code', 'next', '{}')",
    "insert into copies values (3, 1, 'claude-code', 'of a machine to come', '{}')",
    'update copies set machine = 1',
    "insert into session_figures (machine, revision, agent, session_id, record_count, has_main_lane, is_automated) values (1, 2, 'a', 'b', 1, true, true)",
    "insert into request_figures (machine, revision, key, is_request) values (1, 1, 'extra', true)",
    "insert into round_figures (machine, revision, key, lane, round_number, trigger, is_cost_estimated, is_cost_partial) values (1, 1, 'extra', 'main', 1, 'auto', true, true)",
    'update schema_version set version = 9',
    'alter table copies disable row level security',
    'create table tidemark.mine ()',
    "call set_access('second', 'write')",
    ...TABLES.map((table) => `truncate ${table} cascade`),
    ...[...VIEWS, 'counted_sessions', 'counted_requests', 'counted_rounds'].map(
      (view) => `delete from ${view}`,
    ),
  ])('a writer is refused: %s', async (sql) => {
    await expect(asSecond(sql)).rejects.toThrow(DENIED)
  })

  test("a writer cannot use another's machine through Tidemark, nor can the owner", async () => {
    const before = await rowsOfFirst()
    for (const team of [await open(urls.second), await open(database.ownerUrl)]) {
      expect(await team.push(firstId, { token: 'two', nextToken: 'x' }, [copy('x')], [named('first')])).toBe(
        false,
      )
      await expect(team.renameMachine(firstId, 'taken')).rejects.toThrow(/no such machine/)
      await expect(team.addMachine({ id: firstId, name: 'taken', token: 'x' })).rejects.toThrow(
        /another role/,
      )
      await team.forget([named('first')])
      await team.unforget([named('gone from first')])
    }
    expect(await rowsOfFirst()).toEqual(before)
  })

  test('a reader sees all and writes nothing', async () => {
    const team = await open(urls.reader)
    expect(team).toMatchObject({ person: 'Dash.board', canWrite: false })
    expect(await open(urls.first)).toMatchObject({ person: 'first', canWrite: true })
    expect(await team.pull(firstId, 0)).toHaveLength(1)
    for (const view of VIEWS) expect(await runSql(urls.reader, `select from ${view}`)).toHaveLength(2)
    await expect(join(urls.reader)).rejects.toThrow(/permission denied.*Ask the database's owner/)
  })

  test('a role sees nothing without access to this very database, or once it is taken away', async () => {
    await server.createRole('stranger')
    await (await server.createDatabase()).addPerson('neighbour')
    await database.addPerson('leaver')
    await database.addPerson('leaver', 'none')
    for (const role of ['stranger', 'neighbour', 'leaver']) {
      const url = server.urlOf(role, database.name)
      await expect(connect(url)).rejects.toThrow(`call tidemark.set_access('${role}', 'write');`)
      for (const name of [...VIEWS, ...TABLES.map((table) => `tidemark.${table}`)])
        await expect(runSql(url, `select from ${name}`)).rejects.toThrow(DENIED)
    }
  })

  test('a writer who is made a reader keeps no right to a column', async () => {
    await database.addPerson('demoted')
    const url = await database.addPerson('demoted', 'read')
    await expect(runSql(url, "update tidemark.machines set name = 'x'")).rejects.toThrow(DENIED)
  })

  test('access goes only to a role that exists, and never to everyone', async () => {
    const setAccess = (...values) => database.query('call tidemark.set_access($1, $2)', values)
    await expect(setAccess('public', 'read')).rejects.toThrow(/does not exist/)
    await expect(setAccess('first', 'admin')).rejects.toThrow(/write, read or none/)
    await expect(setAccess('keeper', 'none')).rejects.toThrow(/always has access/)
  })

  test('the owner is warned of a role that row-level security does not hold', async () => {
    await runSql(database.superuserUrl, 'create role exempt bypassrls; create role deputy in role keeper')
    const client = await openClient(database.ownerUrl)
    const warnings = []
    client.on('notice', ({ message }) => warnings.push(message.split('.')[0]))
    for (const role of ['second', 'exempt', 'deputy', 'postgres'])
      await client.query("call tidemark.set_access($1, 'write')", [role])
    await client.end()
    expect(warnings).toEqual(
      ['exempt', 'deputy', 'postgres'].map((role) => `Row-level security does not hold ${role}`),
    )
  })

  test("statements without a condition reach only the writer's own rows", async () => {
    const before = await rowsOfFirst()
    expect(before.map((rows) => rows.length)).toEqual(TABLES.map(() => 1))
    await asSecond(
      "update machines set name = 'x', token = 'x', revision = 9; delete from copies; delete from forgotten",
    )
    expect(await rowsOfFirst()).toEqual(before)
    expect(await database.query('select person from sessions')).toEqual([{ person: 'first' }])
  })

  test("the owner can rename a person, or erase all of a person's rows", async () => {
    await database.query("update tidemark.people set person = 'renamed' where person = 'first'")
    expect(await database.query('select person from sessions')).toEqual([{ person: 'renamed' }])
    await database.query("delete from tidemark.people where person = 'renamed'")
    expect((await rowsOfFirst()).flat()).toEqual([])
  })
})
