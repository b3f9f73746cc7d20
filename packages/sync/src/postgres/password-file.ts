/** PostgreSQL's password file. The driver's own reader prints a warning, and takes the last line that matches. */
import { existsSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { SyncError } from '../team.ts'

export type Login = { host: string; port: number; database?: string; user?: string }

const IS_WINDOWS = process.platform === 'win32'
const FIELD = String.raw`((?:\\.|[^:\\])*)`
const LINE = new RegExp(`^${Array(5).fill(FIELD).join(':')}`)
const unescape = (field: string): string => field.replace(/\\(.)/g, '$1')

/** Each line is `host:port:database:user:password`, and the first that matches wins. */
export function findPassword(text: string, { host, port, database, user }: Login): string | undefined {
  const wanted = [host.startsWith('/') ? [host, 'localhost'] : [host], [String(port)], [database], [user]]
  const password = text
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/)
    .map((line) => LINE.exec(line)?.slice(1) ?? [])
    .find((fields) =>
      wanted.every((values, index) => {
        const field = fields[index]
        return field === '*' || (field !== undefined && values.includes(unescape(field)))
      }),
    )?.[4]
  return password && unescape(password)
}

export function readPassword(login: Login, env: NodeJS.ProcessEnv): string {
  const path =
    env.PGPASSFILE ||
    (IS_WINDOWS ? join(env.APPDATA ?? '', 'postgresql/pgpass.conf') : join(homedir(), '.pgpass'))
  const hasFile = existsSync(path)
  if (hasFile && !IS_WINDOWS && statSync(path).mode & 0o077)
    throw new SyncError(`Other users can open ${path}, so its passwords are not used. Give it mode 0600.`)
  const password = hasFile && findPassword(readFileSync(path, 'utf8'), login)
  if (!password)
    throw new SyncError(`PostgreSQL asks for a password. Put it in ${path}, PGPASSWORD or the URL.`)
  return password
}
