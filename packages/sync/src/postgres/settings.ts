/** From a URL and the PG* variables to the driver's settings. No message here quotes the URL, or any part of it. */
import { readFileSync } from 'node:fs'
import { BlockList, isIP } from 'node:net'
import { userInfo } from 'node:os'
import type { ConnectionOptions } from 'node:tls'
import type { ClientConfig } from 'pg'
import { parse } from 'pg-connection-string'
import { SyncError } from '../team.ts'

export type Settings = ClientConfig & { host: string; port: number; password?: string; query_timeout: number }
type Lookup = (name: keyof typeof VARIABLES) => string | undefined

/** Each setting that a URL may have, with the variable that stands in for it. */
const VARIABLES = {
  host: 'PGHOST',
  port: 'PGPORT',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  dbname: 'PGDATABASE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  query_timeout: null,
  ssl: null,
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
}
const CONNECT_TIMEOUT_SECONDS = 10
const QUERY_TIMEOUT_MS = 120_000
const MALFORMED =
  'The sync URL should look like postgres://USER@HOST:5432/DATABASE. In a user name or password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25.'

const LOOPBACK = new BlockList()
LOOPBACK.addSubnet('127.0.0.0', 8)
LOOPBACK.addAddress('::1', 'ipv6')

function isLoopback(host: string): boolean {
  const family = isIP(host)
  return family ? LOOPBACK.check(host, family === 6 ? 'ipv6' : 'ipv4') : host.toLowerCase() === 'localhost'
}

function readUrl(url: string): Record<string, string | null | undefined> {
  // An @ after the host means that a password was cut short, and that part of it would be taken for the host.
  const [, address, query] = /^(postgres(?:ql)?:\/\/[^/?#]*(?:\/[^?#@]*)?)(?:\?([^#@]*))?$/i.exec(url) ?? []
  if (!address) throw new SyncError(MALFORMED)
  const given = Object.fromEntries(new URLSearchParams(query))
  if (Object.keys(given).some((name) => !Object.hasOwn(VARIABLES, name)))
    throw new SyncError(
      `After its ?, the sync URL may set only ${Object.keys(VARIABLES).join(', ')}. Take the rest out.`,
    )
  try {
    // Given the query too, the driver would print a warning for most values of `sslmode`.
    const { host, port, user, password, database } = parse(address)
    return { host, port, user, password, dbname: database, ...given }
  } catch {
    throw new SyncError(MALFORMED)
  }
}

function readTlsFile(setting: Lookup, name: 'sslrootcert' | 'sslcert' | 'sslkey'): Buffer | undefined {
  const path = setting(name)
  if (!path || (name === 'sslrootcert' && path === 'system')) return undefined
  try {
    return readFileSync(path)
  } catch {
    throw new SyncError(
      `The file that ${name} or ${VARIABLES[name]} names cannot be read. Give its full path, without ~.`,
    )
  }
}

const SSL_AS_MODE = new Map([
  ['true', 'require'],
  ['1', 'require'],
  ['false', 'disable'],
  ['0', 'disable'],
])
/** Other clients fall back to plain text in these modes, so here they leave the choice to the default. */
const OPEN_MODES = ['allow', 'prefer']
const MODES = ['disable', ...OPEN_MODES, 'require', 'verify-ca', 'verify-full', 'no-verify']

function chooseTls(host: string, mode: string, setting: Lookup): ConnectionOptions | false {
  if (!MODES.includes(mode)) throw new SyncError(`sslmode must be one of ${MODES.join(', ')}.`)
  // PostgreSQL offers no TLS on a Unix socket.
  if (mode === 'disable' || host.startsWith('/')) return false
  if (OPEN_MODES.includes(mode) && isLoopback(host) && !setting('sslrootcert') && !setting('sslcert'))
    return false
  const ca = readTlsFile(setting, 'sslrootcert')
  return {
    ca,
    cert: readTlsFile(setting, 'sslcert'),
    key: readTlsFile(setting, 'sslkey'),
    rejectUnauthorized: mode !== 'no-verify',
    // A public authority signs for anyone, so only a private one makes the name needless.
    ...(mode === 'verify-ca' && ca && { checkServerIdentity: () => undefined }),
  }
}

export function readSettings(url: string, env: NodeJS.ProcessEnv): Settings {
  const inUrl = readUrl(url.trim())
  inUrl.sslmode ||= inUrl.ssl && (SSL_AS_MODE.get(inUrl.ssl) ?? inUrl.ssl)
  const setting: Lookup = (name) => inUrl[name] || (VARIABLES[name] && env[VARIABLES[name]]) || undefined
  /** To other clients a timeout of 0 means none. Here it means the default. */
  const wholeNumber = (name: Parameters<Lookup>[0], fallback: number, max: number): number => {
    const text = setting(name) ?? '0'
    if (!/^\d+$/.test(text) || Number(text) > max)
      throw new SyncError(`The ${name} for syncing must be a whole number up to ${max}.`)
    return Number(text) || fallback
  }
  const host = setting('host') ?? 'localhost'
  return {
    host,
    port: wholeNumber('port', 5432, 65_535),
    // The driver would take $USER, which a container or a cron job may lack.
    user: setting('user') ?? userInfo().username,
    password: setting('password'),
    database: setting('dbname'),
    options: setting('options'),
    application_name: setting('application_name') ?? 'tidemark',
    ssl: chooseTls(host, setting('sslmode') ?? 'prefer', setting),
    connectionTimeoutMillis: wholeNumber('connect_timeout', CONNECT_TIMEOUT_SECONDS, 3600) * 1000,
    query_timeout: wholeNumber('query_timeout', QUERY_TIMEOUT_MS, 3_600_000),
  }
}
