/** Nothing here connects. */
import { readFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { inspect } from 'node:util'
import { expect, test } from 'vitest'
import { findPassword } from '../../src/postgres/password-file.ts'
import { readSettings } from '../../src/postgres/settings.ts'
import { SyncError } from '../../src/team.ts'

const FILE = import.meta.filename
const REMOTE = 'postgres://db.example/team'

function tlsOf(url, env) {
  const { ssl } = readSettings(url, env)
  if (!ssl) return 'plain'
  if (!ssl.rejectUnauthorized) return 'unchecked'
  return ssl.checkServerIdentity ? 'any name' : 'checked'
}

test.each([
  ['postgres://localhost/team', {}, 'plain'],
  ['postgres://127.0.0.2/team', {}, 'plain'],
  ['postgres://[::1]:5433/team', {}, 'plain'],
  ['postgres:///team', {}, 'plain'],
  ['postgres://%2Fvar%2Frun%2Fpostgresql/team', {}, 'plain'],
  ['postgres://me@/team?host=/var/run/postgresql&sslmode=require', {}, 'plain'],
  ['postgres://localhost/team?sslmode=require', {}, 'checked'],
  ['postgres://localhost/team?ssl=true', {}, 'checked'],
  ['postgres://localhost/team', { PGSSLROOTCERT: FILE }, 'checked'],
  ['postgres://localhost/team?host=db.example', {}, 'checked'],
  ['postgres:///team', { PGHOST: 'db.example' }, 'checked'],
  ['postgres://127.0.0.1.example/team', {}, 'checked'],
  ['postgres://localhost.example/team', {}, 'checked'],
  ['postgres://192.0.2.1/team', {}, 'checked'],
  [` ${REMOTE}\n`, {}, 'checked'],
  [REMOTE, { PGSSLMODE: 'prefer' }, 'checked'],
  [REMOTE, { PGSSLMODE: 'disable' }, 'plain'],
  [`${REMOTE}?sslmode=verify-full`, { PGSSLMODE: 'disable' }, 'checked'],
  [`${REMOTE}?sslmode=allow`, {}, 'checked'],
  [`${REMOTE}?sslmode=require`, {}, 'checked'],
  [`${REMOTE}?sslmode=verify-ca`, {}, 'checked'],
  [`${REMOTE}?sslmode=verify-ca&sslrootcert=system`, {}, 'checked'],
  [`${REMOTE}?sslmode=verify-ca`, { PGSSLROOTCERT: FILE }, 'any name'],
  [`${REMOTE}?sslmode=no-verify`, {}, 'unchecked'],
  [`${REMOTE}?sslmode=disable`, {}, 'plain'],
])('%s with %j is %s', (url, env, tls) => {
  expect(tlsOf(url, env)).toBe(tls)
})

test("the role is the account's name unless one is given, even without $USER", () => {
  expect(readSettings(REMOTE, {}).user).toBe(userInfo().username)
  expect(readSettings(REMOTE, { PGUSER: 'other' }).user).toBe('other')
})

test('the URL comes before the variables', () => {
  const env = {
    PGUSER: 'other',
    PGPORT: '6000',
    PGPASSWORD: 'other',
    PGDATABASE: 'other',
    PGSSLROOTCERT: FILE,
  }
  expect(readSettings('postgresql://a%40b:p%2F%23%25@db.example/team', env)).toMatchObject({
    host: 'db.example',
    port: 6000,
    user: 'a@b',
    password: 'p/#%',
    database: 'team',
    ssl: { ca: readFileSync(FILE) },
  })
})

test.each([
  'postgres://me:sesame',
  'postgres://me:sesame@db.example:port/team',
  'postgres://me:12/sesame@db.example/team',
  'postgres://me:x@sesame/x@db.example/team',
  'postgres://me:12?sesame@db.example/team',
  'postgres://me:12#sesame@db.example/team',
  'postgres://me:%ffsesame@db.example/team',
  'postgres://me:sesame@[::1/team',
  'me:sesame@db.example/team',
  'mysql://me:sesame@db.example/team',
  'host=db.example password=sesame',
  `${REMOTE}?password=x&sesame`,
  `${REMOTE}?sslmode=sesame`,
  `${REMOTE}?ssl=sesame`,
  `${REMOTE}?port=sesame`,
  `${REMOTE}?sslrootcert=sesame`,
  `${REMOTE}?channel_binding=require`,
])('%s is refused without being quoted', async (url) => {
  const error = await Promise.try(() => readSettings(url, {})).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(SyncError)
  expect(inspect(error)).not.toContain('sesame')
})

test.each([
  ['db:5432:team:me:right\n*:*:*:*:wrong', 'right'],
  ['\uFEFFdb:*:*:me:right\r\n', 'right'],
  ['#db:*:*:*:wrong\n\ndb:5433:*:*:wrong\ndb:*:*:you:wrong\n\\*:*:*:*:wrong\n*:*:*:*:a\\:b\\\\', 'a:b\\'],
  ['db:5432:team:me', undefined],
])('the password file %j gives %s', (text, password) => {
  expect(findPassword(text, { host: 'db', port: 5432, database: 'team', user: 'me' })).toBe(password)
})
