/** Which schema a database has, and bringing it to this version's. */
import { z } from 'zod'
import { SyncError } from '../team.ts'
import type { Query } from './database.ts'
import { MIGRATIONS } from './migrations.ts'

const OLDEST_SERVER = 15
/** Any number will do, so long as every version of Tidemark uses the same. */
const MIGRATION_LOCK = 4733_5432
const RUN_INIT = 'Its owner has to run `tidemark sync init`.'

const Standing = z.object({
  person: z.string().max(200),
  serverVersion: z.int(),
  encoding: z.string(),
  hasSchema: z.boolean(),
  hasTables: z.boolean(),
  canRead: z.boolean(),
})
type Standing = z.infer<typeof Standing>

/** Asks only the catalogue, which any role may read. */
async function readStanding(query: Query): Promise<Standing> {
  const [row] = await query(`
    select current_user as person,
      current_setting('server_version_num')::integer / 10000 as "serverVersion",
      current_setting('server_encoding') as encoding,
      n.oid is not null as "hasSchema",
      c.oid is not null as "hasTables",
      coalesce(has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select'), false) as "canRead"
    from (select) one
      left join pg_namespace n on n.nspname = 'tidemark'
      left join pg_class c on c.relnamespace = n.oid and c.relname = 'schema_version'`)
  const standing = Standing.parse(row)
  if (standing.hasTables && !standing.canRead) {
    const role = standing.person.replace(/\p{C}/gu, '').replaceAll("'", "''")
    throw new SyncError(
      `This role has no access to the team's tables. The database's owner can give it with: call tidemark.set_access('${role}', 'write');`,
    )
  }
  return standing
}

/** Reading it also keeps an upgrade waiting until this transaction ends. */
async function readVersion(query: Query): Promise<number> {
  const [row] = await query('select version from schema_version')
  const { version } = z.object({ version: z.int().min(0) }).parse(row)
  if (version > MIGRATIONS.length)
    throw new SyncError(
      `The team's database has schema ${version}, and this Tidemark knows only ${MIGRATIONS.length}. Upgrade Tidemark on this machine.`,
    )
  return version
}

export async function requireCurrentSchema(query: Query): Promise<void> {
  const version = await readVersion(query)
  if (version < MIGRATIONS.length)
    throw new SyncError(
      `The team's database has schema ${version}, and this Tidemark needs ${MIGRATIONS.length}. ${RUN_INIT}`,
    )
}

/** Who is connected. Rejects unless they can use the database. */
export async function readRole(query: Query): Promise<{ person: string; canWrite: boolean }> {
  const { person, hasTables } = await readStanding(query)
  if (!hasTables) throw new SyncError(`The team's database is not set up. ${RUN_INIT}`)
  await requireCurrentSchema(query)
  const [row] = await query(`
    select has_table_privilege('copies', 'insert') and current_setting('transaction_read_only') = 'off' as "canWrite"`)
  return { person, ...z.object({ canWrite: z.boolean() }).parse(row) }
}

/** Resolves to the lines to show the user. */
export async function migrate(query: Query): Promise<string[]> {
  await query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK])
  const { serverVersion, encoding, hasSchema, hasTables } = await readStanding(query)
  if (serverVersion < OLDEST_SERVER)
    throw new SyncError(`Tidemark needs PostgreSQL ${OLDEST_SERVER} or later, and this is ${serverVersion}.`)
  // SQL_ASCII keeps whatever bytes it is given.
  if (!['UTF8', 'SQL_ASCII'].includes(encoding))
    throw new SyncError(
      'This database cannot hold every name. Create one with: createdb --encoding UTF8 --locale C --template template0',
    )
  const version = hasTables ? await readVersion(query) : 0
  if (version === MIGRATIONS.length) return ["The team's database is up to date."]

  // An upgrade takes as long as the tables are large, which `query_timeout` in the URL can allow for.
  if (hasTables) await query('lock table schema_version')
  if (!hasSchema) await query('create schema tidemark')
  for (const migration of MIGRATIONS.slice(version)) await query(migration)
  await query('update schema_version set version = $1', [MIGRATIONS.length])
  if (hasTables) return [`Upgraded the team's database from schema ${version} to ${MIGRATIONS.length}.`]
  return [
    "Set up the team's database. This role can sync now.",
    'To let another role in, run this in psql, with read in place of write for a dashboard:',
    "  call tidemark.set_access('ROLE', 'write');",
  ]
}
