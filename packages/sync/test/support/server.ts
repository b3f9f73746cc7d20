/** A throwaway PostgreSQL cluster on loopback. It needs no test runner, so the benchmarks can use it too. */
import { execFileSync } from 'node:child_process'
import { appendFileSync, chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Client } from 'pg'
import { findPostgres, NO_POSTGRES } from '../../../../scripts/find-postgres.js'
import { initSchema } from '../../src/postgres/index.ts'

/** Every role's. It needs no escaping, and appears nowhere else. */
export const PASSWORD = 'quince-7319-harbour'

export type Server = Awaited<ReturnType<typeof startServer>>
export type TestDatabase = Awaited<ReturnType<Server['createDatabase']>>

/** A connection of its own, for a test that holds a transaction open. */
export async function openClient(url: string): Promise<Client> {
  const client = new Client({ connectionString: url, ssl: false })
  client.on('error', () => {})
  await client.connect()
  return client
}

export async function runSql(url: string, sql: string, values?: unknown[]) {
  const client = await openClient(url)
  try {
    return (await client.query(sql, values)).rows
  } finally {
    await client.end()
  }
}

async function findFreePort(): Promise<number> {
  const listener = createServer()
  await new Promise<void>((resolve) => listener.listen(0, '127.0.0.1', resolve))
  const { port } = listener.address() as AddressInfo
  await new Promise((resolve) => listener.close(resolve))
  return port
}

/** PostgreSQL refuses to run as root. */
function findAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }))
  return { uid: idOf('-u'), gid: idOf('-g') }
}

/** `settings` are lines of `postgresql.conf`. */
export async function startServer(settings = ['fsync = off']) {
  const programs = findPostgres()
  if (!programs) throw new Error(`The tests of syncing found no server. ${NO_POSTGRES}`)
  const account = findAccount()
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-pg-'))
  if (account) chownSync(folder, account.uid, account.gid)
  const data = join(folder, 'data')
  const port = await findFreePort()

  const run = (program: string, args: string[], stdio: 'pipe' | 'ignore' = 'pipe'): string =>
    execFileSync(join(programs, program), args, {
      ...account,
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, LC_ALL: 'C' },
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
      stdio,
    })
  /** Only the server's account can read it, as the server asks of a key. */
  function writeFile(name: string, content: string | Buffer): string {
    const path = join(folder, name)
    writeFileSync(path, content, { mode: 0o600 })
    if (account) chownSync(path, account.uid, account.gid)
    return path
  }
  /** For the next start. */
  const configure = (lines: string[]): void =>
    appendFileSync(join(data, 'postgresql.conf'), `${lines.join('\n')}\n`)

  let isRunning = false
  function start(): void {
    run('pg_ctl', ['start', '--pgdata', data, '--log', join(folder, 'log')], 'ignore')
    isRunning = true
  }
  /** `immediate` is a crash, from which the next start recovers. */
  function stop(mode: 'fast' | 'immediate' = 'fast'): void {
    if (isRunning) run('pg_ctl', ['stop', '--pgdata', data, '--mode', mode])
    isRunning = false
  }
  function remove(): void {
    process.off('exit', remove)
    stop('immediate')
    rmSync(folder, { recursive: true, force: true })
  }
  process.once('exit', remove)

  const options = '--username postgres --auth scram-sha-256 --encoding UTF8 --no-sync'.split(' ')
  run('initdb', [...options, '--pgdata', data, '--pwfile', writeFile('password', PASSWORD)])
  configure([
    "listen_addresses = '127.0.0.1'",
    `port = ${port}`,
    `unix_socket_directories = '${process.platform === 'win32' ? '' : folder}'`,
    ...settings,
  ])
  start()

  const urlOf = (role: string, database: string): string =>
    `postgres://${encodeURIComponent(role)}:${PASSWORD}@127.0.0.1:${port}/${database}`
  const roles = new Set<string>()
  /** It can log in, and nothing more. */
  async function createRole(name: string): Promise<void> {
    if (roles.has(name)) return
    roles.add(name)
    await runSql(urlOf('postgres', 'postgres'), `create role "${name}" login password '${PASSWORD}'`)
  }
  let databaseCount = 0

  /** A new database, whose owner is a plain role. It has Tidemark's schema unless `isEmpty`. */
  async function createDatabase({ isEmpty = false } = {}) {
    const name = `team_${++databaseCount}`
    await createRole('keeper')
    await runSql(urlOf('postgres', 'postgres'), `create database ${name} owner keeper`)
    const ownerUrl = urlOf('keeper', name)
    if (!isEmpty) await initSchema(ownerUrl)
    return {
      name,
      ownerUrl,
      superuserUrl: urlOf('postgres', name),
      /** Resolves to the URL with which that person connects. */
      async addPerson(role: string, access: 'write' | 'read' | 'none' = 'write'): Promise<string> {
        await createRole(role)
        await runSql(ownerUrl, 'call tidemark.set_access($1, $2)', [role, access])
        return urlOf(role, name)
      },
      /** Runs as the owner. */
      query: (sql: string, values?: unknown[]) => runSql(ownerUrl, sql, values),
      dump: (): string => run('pg_dump', [ownerUrl]),
    }
  }

  function restart(mode?: 'fast' | 'immediate'): void {
    stop(mode)
    start()
  }
  return {
    port,
    folder,
    urlOf,
    createRole,
    createDatabase,
    writeFile,
    configure,
    start,
    stop,
    restart,
    remove,
  }
}
