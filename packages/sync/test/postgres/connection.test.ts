import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, readFileSync } from 'node:fs'
import { connect as connectSocket, createServer } from 'node:net'
import { join as joinPath } from 'node:path'
import { inspect } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { connect, initSchema } from '../../src/postgres/index.ts'
import { SyncError } from '../../src/team.ts'
import { describeWithPostgres, openClient, PASSWORD, runSql } from '../support/postgres.ts'
import { copy, join, open, waitForBlocked } from './copies.ts'

const isWindows = process.platform === 'win32'

async function expectRefusal(promise, message) {
  const error = await promise.catch((thrown) => thrown)
  expect(error).toBeInstanceOf(SyncError)
  expect(error.message).toMatch(message)
  expect(inspect(error)).not.toContain(PASSWORD)
}

/** All that a process of its own prints when it connects. */
function outputOf(url, env = {}) {
  const script = `
    import { connect } from '${import.meta.resolve('../../src/postgres/index.ts')}'
    await connect(process.argv[1]).then(
      (team) => team.close().then(() => console.log(team.person)),
      (error) => console.log(error.message),
    )`
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script, url], {
    env,
    encoding: 'utf8',
    timeout: 60_000,
  })
  return (stdout + stderr).trim()
}

describeWithPostgres('the schema', (server) => {
  test('is set up once, however many ask at the same time', async () => {
    const { ownerUrl } = await server.createDatabase({ isEmpty: true })
    await expectRefusal(connect(ownerUrl), /not set up.*tidemark sync init.*keeper/)
    const answers = await Promise.all([1, 2, 3].map(() => initSchema(ownerUrl)))
    expect(answers.filter(([line]) => line.startsWith('Set up'))).toHaveLength(1)
    expect(await open(ownerUrl)).toMatchObject({ person: 'keeper', canWrite: true })
  })

  test('is not set up by a plain role, over tables of the same name, or in a narrow encoding', async () => {
    const database = await server.createDatabase({ isEmpty: true })
    await server.createRole('plain')
    const plainUrl = server.urlOf('plain', database.name)
    await expectRefusal(initSchema(plainUrl), /may not create.*as the owner, keeper\.$/)
    await database.query(`grant all on database ${database.name} to plain`)
    await expectRefusal(initSchema(plainUrl), /may not create.*as the owner, keeper\.$/)
    await database.query('create table sessions ()')
    await expectRefusal(initSchema(database.ownerUrl), /"sessions" already exists.*database of its own/)
    expect(database.dump()).not.toContain('tidemark.')
    await runSql(database.superuserUrl, "create database narrow encoding 'LATIN1' template template0")
    await expectRefusal(initSchema(server.urlOf('postgres', 'narrow')), /--encoding UTF8/)
  })

  test("belongs to the role that set it up, which the database's owner is told to ask", async () => {
    const { ownerUrl, superuserUrl } = await server.createDatabase({ isEmpty: true })
    await initSchema(superuserUrl)
    await expectRefusal(connect(ownerUrl), /Their owner, postgres, .*set_access\('keeper', 'write'\);$/)
    await runSql(superuserUrl, "call tidemark.set_access('keeper', 'write')")
    expect(await open(ownerUrl)).toMatchObject({ person: 'keeper', canWrite: true })
  })

  test('of another version is refused, even on a connection that is already open', async () => {
    const database = await server.createDatabase()
    const machine = await join(database.ownerUrl)
    await database.query('update tidemark.schema_version set version = 99')
    for (const attempt of [
      () => connect(database.ownerUrl),
      () => initSchema(database.ownerUrl),
      () => machine.push([]),
    ])
      await expectRefusal(attempt(), /schema 99.*Upgrade Tidemark/)
    await database.query('update tidemark.schema_version set version = 0')
    await expectRefusal(connect(database.ownerUrl), /schema 0.*tidemark sync init/)
  })
})

describeWithPostgres('the connection', (server) => {
  test('says what is wrong, and never the password', async () => {
    const { ownerUrl, name } = await server.createDatabase()
    await expectRefusal(
      connect(ownerUrl.replace(PASSWORD, `${PASSWORD}x`)),
      /Check the role and its password/,
    )
    await expectRefusal(connect(ownerUrl.replace(name, PASSWORD)), /:\d+\. Check the name of the database/)
    await expectRefusal(
      connect(ownerUrl.replace(PASSWORD, 'keeper')),
      /:\d+\. Check the role and its password/,
    )
    await expectRefusal(connect(`${ownerUrl}?sslmode=require`), /does not support SSL/)
  })

  test.skipIf(isWindows)(
    'takes the variables, the password file and a socket, and prints nothing',
    async () => {
      const { name } = await server.createDatabase()
      const [HOME, PGPORT] = [server.folder, `${server.port}`]
      const url = `postgres://keeper@127.0.0.1:${PGPORT}/${name}`
      expect(
        outputOf('postgres://', {
          PGHOST: HOME,
          PGPORT,
          PGUSER: 'keeper',
          PGDATABASE: name,
          PGPASSWORD: PASSWORD,
        }),
      ).toBe('keeper')
      expect(outputOf(url, { HOME })).toMatch(/^PostgreSQL asks for a password.*URL\.$/)
      const file = server.writeFile('.pgpass', `127.0.0.1:*:*:keeper:${PASSWORD}\n`)
      expect(outputOf(url, { HOME })).toBe('keeper')
      chmodSync(file, 0o644)
      expect(outputOf(url, { HOME })).toMatch(/^Other users can open.*0600\.$/)
    },
  )

  test.each(['fast', 'immediate'])(
    'outlives a restart (%s), and the push under way leaves nothing',
    async (mode) => {
      const database = await server.createDatabase()
      const [machine, idle] = [await join(database.ownerUrl), await open(database.ownerUrl)]
      const blocker = await openClient(database.ownerUrl)
      await blocker.query('begin; lock table tidemark.round_figures')
      const pushing = expectRefusal(machine.push([copy('a')]), /Could not use PostgreSQL at 127\.0\.0\.1/)
      await waitForBlocked(database)
      server.stop(mode)
      await pushing
      await expectRefusal(connect(database.ownerUrl), /ECONNREFUSED.*server is running/)
      server.start()
      expect(await idle.pull(machine.id, 0)).toEqual([])
      expect(await machine.push([copy('a')])).toBe(true)
    },
  )

  test('gives up on a server that has gone silent', async () => {
    const { ownerUrl } = await server.createDatabase()
    const sockets = []
    let isSilent = false
    const relay = createServer({ allowHalfOpen: true }, (near) => {
      const far = connectSocket(server.port, '127.0.0.1')
      near.on('data', (data) => isSilent || far.write(data))
      far.on('data', (data) => isSilent || near.write(data))
      sockets.push(
        near.on('error', () => {}),
        far.on('error', () => {}),
      )
    })
    await new Promise((resolve) => relay.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => {
      relay.close()
      for (const socket of sockets) socket.destroy()
    })
    const url = ownerUrl.replace(`:${server.port}/`, `:${relay.address().port}/`)
    const [busy, idle] = [await connect(`${url}?query_timeout=2000`), await connect(url)]
    isSilent = true
    await Promise.all([
      expectRefusal(busy.listMachines(), /timeout/),
      expectRefusal(connect(`${url}?connect_timeout=1`), /timeout/),
      idle.close(),
    ])
  })

  test('checks the certificate and its name', async () => {
    const { ownerUrl } = await server.createDatabase()
    const [key, certificate] = ['new.key', 'new.crt'].map((name) => joinPath(server.folder, name))
    const request =
      'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -addext subjectAltName=DNS:localhost'
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'pipe' })
    server.configure([
      'ssl = on',
      `ssl_key_file = '${server.writeFile('server.key', readFileSync(key))}'`,
      `ssl_cert_file = '${server.writeFile('server.crt', readFileSync(certificate))}'`,
    ])
    server.restart()
    const byName = ownerUrl.replace('127.0.0.1', 'localhost')
    const trust = `sslrootcert=${encodeURIComponent(certificate)}`

    await expectRefusal(
      connect(`${byName}?sslmode=require`),
      /self-signed certificate\. If .*sslrootcert=FILE/,
    )
    await expectRefusal(connect(`${ownerUrl}?${trust}`), /host name that is on its certificate/)
    await open(`${ownerUrl}?sslmode=verify-ca&${trust}`)
    await open(`${ownerUrl}?sslmode=no-verify`)
    expect(outputOf(`${byName}?sslmode=require&${trust}`)).toBe('keeper')
    expect(await runSql(ownerUrl, 'select from pg_stat_ssl where ssl')).not.toEqual([])
  })
})
