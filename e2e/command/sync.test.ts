import { join } from 'node:path'
import { writeFile } from '@tidemark/simulator/files'
import { expect, test } from 'vitest'
import { describeWithPostgres, openClient, PASSWORD } from '../../packages/sync/test/support/postgres.ts'
import { sessionOn, truthOf } from '../../packages/sync/test/support/sessions.ts'
import { openTerminal } from '../clients/terminal.ts'
import { dataOf, exported, flagsOf, holding, run } from '../faults/support.ts'
import { recordNetwork } from '../safety/offline.ts'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { BIN, runTidemark, spawnTidemark } from '../support/tidemark.ts'

/** A dashboard syncs every ten seconds. */
const NEXT_SYNC = { timeout: 90_000, interval: 250 }

const configure = (home: string, config: string) => writeFile(join(dataOf(home), 'config.json'), config)

function homeOn(url: string, machine: string, ...transcripts) {
  const home = homeWith(...transcripts)
  configure(home, JSON.stringify({ sync: { url, machine } }))
  return home
}

describeWithPostgres('tidemark sync', (server) => {
  const countSessions = async ({ query }) => (await query('select from sessions')).length

  test('with no database named, nothing opens a connection', async () => {
    const session = sessionOn(1)
    const home = homeWith(session)
    const { env, entries } = recordNetwork(homeWith(), 'local')
    const variables = { ...env, PGHOST: '127.0.0.1', PGPORT: String(server.port) }
    const tidemark = (...args: string[]) => runTidemark(home, args, variables)
    expect(await tidemark('sync', '--yes')).toMatchObject({
      stderr: expect.stringContaining('No database is named'),
    })
    expect(await tidemark('sync', 'leave')).toMatchObject({ code: 0 })
    expect(await tidemark('forget', session.sessionId, '--yes')).toMatchObject({ code: 0 })
    expect(entries().filter((entry) => entry.startsWith('refused'))).toEqual([])
  })

  test('sends nothing until the user has seen the names and agreed, and never a pin', async () => {
    const database = await server.createDatabase()
    const home = homeOn(await database.addPerson('ada'), 'laptop', sessionOn(1, { gitBranch: 'tax' }))
    expect(await run(home, 'pin', 'Never prune the medlar', '--everywhere')).toMatchObject({ code: 0 })
    async function answer(word: string) {
      const terminal = openTerminal(process.execPath, [BIN, 'sync', ...flagsOf(home)], home, { HOME: home })
      await terminal.waitFor('the question', () => terminal.screen().includes('Send them?'))
      expect(terminal.screen()).toMatch(/1 session[^]*laptop[^]*ada[^]*tax/)
      terminal.press(`${word}\r`)
      await expect.poll(terminal.hasExited, NEXT_SYNC).toBe(true)
    }
    const { stdout } = await run(home, 'sync', '--dry-run')
    expect(await run(home, 'sync')).toMatchObject({ stderr: expect.stringContaining('Add --yes') })
    await answer('')
    expect(await database.query('select from tidemark.people')).toEqual([])
    await answer('y')
    const [{ body }] = await database.query('select body from tidemark.copies')
    expect(JSON.parse(body)).toEqual(JSON.parse(stdout).body)
    expect(stdout + database.dump()).not.toContain('medlar')

    sessionOn(2).write(home)
    expect(await run(home, 'sync', 'init', '--dry-run')).toMatchObject({ code: 2 })
    expect(await run(home, 'sync')).toEqual({ code: 0, stdout: 'Sent 1 session.\n', stderr: '' })
    const other = await server.createDatabase()
    const elsewhere = await runTidemark(home, ['sync', ...flagsOf(home)], {
      TIDEMARK_SYNC_URL: await other.addPerson('ada'),
    })
    expect([elsewhere.stderr, await countSessions(other)]).toEqual([expect.stringContaining('Add --yes'), 0])
  })

  test('a push or a pull that is killed is finished by the next sync', async () => {
    const database = await server.createDatabase()
    const sessions = [sessionOn(1), sessionOn(2)]
    const url = await database.addPerson('ada')
    const [laptop, desktop] = [homeOn(url, 'laptop', sessions[0]), homeOn(url, 'desktop', sessions[1])]
    for (const [home, table] of [
      [laptop, 'round_figures'],
      [desktop, 'copies'],
    ]) {
      const gate = await openClient(database.ownerUrl)
      await gate.query(`begin; lock table tidemark.${table}`)
      const { child, closed } = spawnTidemark(home, ['sync', '--yes', ...flagsOf(home)])
      await expect
        .poll(() => database.query('select from pg_locks where not granted'), NEXT_SYNC)
        .toHaveLength(1)
      child.kill('SIGKILL')
      await closed
      await gate.end()
      expect((await run(home, 'sync', '--yes')).stdout).toMatch(/^Sent 1 session/)
    }
    expect(await exported(desktop, 'totals')).toMatchObject(truthOf(...sessions))
    expect(await database.query('select from tidemark.machines')).toHaveLength(2)
  })

  test('a dashboard pulls by itself, pushes once the user has agreed beside it, and outlasts the server', async () => {
    const database = await server.createDatabase()
    const [first, second, theirs] = [sessionOn(1), sessionOn(2), sessionOn(3)]
    await run(homeOn(await database.addPerson('ben'), 'box', theirs), 'sync', '--yes')
    const home = homeOn(await database.addPerson('ada'), 'laptop', first)
    const dashboard = await serveUntilEnd(home, flagsOf(home))
    const readProblem = async () => (await dashboard.get('/api/internal/status')).sync?.problem
    await expect.poll(() => dashboard.get('/api/v1/totals'), NEXT_SYNC).toMatchObject(truthOf(first, theirs))
    await expect.poll(readProblem, NEXT_SYNC).toContain('only pulls so far')
    expect(await countSessions(database)).toBe(1)
    expect(await run(home, 'sync', '--yes')).toMatchObject({ code: 0, stdout: 'Sent 1 session.\n' })

    server.stop()
    try {
      second.write(home)
      const forgetting = await run(home, 'forget', first.sessionId, '--yes')
      expect(forgetting).toMatchObject({ code: 0, stdout: expect.stringContaining('until the next sync') })
      await expect.poll(readProblem, NEXT_SYNC).toContain('Could not use PostgreSQL')
      await expect
        .poll(() => dashboard.get('/api/v1/totals'), NEXT_SYNC)
        .toMatchObject(truthOf(second, theirs))
      const answers = await Promise.all(
        ['status', 'sources', 'safety', 'facets'].map((path) => dashboard.get(`/api/internal/${path}`)),
      )
      expect(JSON.stringify([answers, forgetting])).not.toContain(PASSWORD)
    } finally {
      server.start()
    }
    await expect.poll(readProblem, NEXT_SYNC).toBeNull()
    expect(await database.query('select session_id as id from sessions order by started_at')).toEqual(
      [second, theirs].map(({ sessionId }) => ({ id: sessionId })),
    )
    expect(JSON.stringify(await dashboard.stop())).not.toContain(PASSWORD)
    expect(holding(home, PASSWORD)).toEqual(['config.json'])
  })

  test('prints no password, however the config or the URL is wrong', async () => {
    const home = homeWith()
    const url = server.urlOf('nobody', 'nothing')
    const quoted = JSON.stringify(url)
    for (const [config, ...args] of [
      [`{ "sync": { "url": ${quoted} } }`, 'sync'],
      [`{ "sync": { "url": ${quoted} } }`, 'doctor'],
      [`{ "sync": { "url": ${url} } }`, 'sync'],
      [`{ "sync": ${quoted} }`, 'sync'],
      [`{ "sync": { ${quoted}: true } }`, 'sync'],
      [`{ "sync": { "url": "host=127.0.0.1 port=${server.port} password=${PASSWORD}" } }`, 'sync', 'init'],
      [`{ "sync": { "url": ${quoted.replace('@', '/#@')} } }`, 'sync', '--dry-run'],
      ['{}', 'sync', url],
      ['{}', 'sync', 'init', `--url=${url}`],
    ]) {
      configure(home, config)
      const { stdout, stderr } = await run(home, ...args)
      expect(stdout + stderr, config).toMatch(/\w/)
      expect.soft(stdout + stderr, config).not.toContain(PASSWORD)
    }
  })
})
