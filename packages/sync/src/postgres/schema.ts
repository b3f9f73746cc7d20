/** Which schema a database has, and bringing it to this version's. */
import { escapeLiteral } from 'pg'
import { z } from 'zod'
import { SyncError } from '../team.ts'
import type { Query } from './database.ts'
import { toPrintable } from './explain.ts'
import { MIGRATIONS } from './migrations.ts'

const OLDEST_SERVER = 15
/** Any number will do, so long as every version of Tidemark uses the same. */
const MIGRATION_LOCK = 4733_5432

const RoleName = z.string().max(200)
const Catalogue = z.object({
  person: RoleName,
  /** Of the tables, or of the database until it has them. */
  owner: RoleName,
  serverVersion: z.int(),
  encoding: z.string(),
  hasSchema: z.boolean(),
  hasTables: z.boolean(),
  canRead: z.boolean(),
  canCreate: z.boolean(),
})
type Catalogue = z.infer<typeof Catalogue>

/** Any role may read the catalogue. Rejects if there are tables that this one may not. */
async function readCatalogue(query: Query): Promise<Catalogue> {
  const [row] = await query(`
    select current_user as person,
      pg_get_userbyid(coalesce(c.relowner, d.datdba)) as owner,
      current_setting('server_version_num')::integer / 10000 as "serverVersion",
      current_setting('server_encoding') as encoding,
      n.oid is not null as "hasSchema",
      c.oid is not null as "hasTables",
      coalesce(has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select'), false) as "canRead",
      coalesce(has_schema_privilege(n.oid, 'create'), has_database_privilege(d.oid, 'create'))
        and has_schema_privilege('public', 'create') as "canCreate"
    from pg_database d
      left join pg_namespace n on n.nspname = 'tidemark'
      left join pg_class c on c.relnamespace = n.oid and c.relname = 'schema_version'
    where d.datname = current_database()`)
  const catalogue = Catalogue.parse(row)
  const { person, owner, hasTables, canRead } = catalogue
  if (hasTables && !canRead)
    throw new SyncError(
      `This role has no access to the team's tables. Their owner, ${toPrintable(owner)}, can give it in psql: call tidemark.set_access(${escapeLiteral(toPrintable(person))}, 'write');`,
    )
  return catalogue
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
      `The team's database has schema ${version}, and this Tidemark needs ${MIGRATIONS.length}. The role that set it up has to run "tidemark sync init".`,
    )
}

/** Who is connected. Rejects unless they can use the database. */
export async function readRole(query: Query): Promise<{ person: string; canWrite: boolean }> {
  const { person, owner, hasTables } = await readCatalogue(query)
  if (!hasTables)
    throw new SyncError(
      `The team's database is not set up. Run "tidemark sync init" as its owner, ${toPrintable(owner)}.`,
    )
  await requireCurrentSchema(query)
  const [row] = await query(`
    select has_table_privilege('copies', 'insert') and current_setting('transaction_read_only') = 'off' as "canWrite"`)
  return { person, ...z.object({ canWrite: z.boolean() }).parse(row) }
}

/** Resolves to the lines to show the user. */
export async function migrate(query: Query): Promise<string[]> {
  await query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK])
  const { person, owner, serverVersion, encoding, hasSchema, hasTables, canCreate } =
    await readCatalogue(query)
  if (serverVersion < OLDEST_SERVER)
    throw new SyncError(`Tidemark needs PostgreSQL ${OLDEST_SERVER} or later, and this is ${serverVersion}.`)
  // SQL_ASCII keeps whatever bytes it is given.
  if (!['UTF8', 'SQL_ASCII'].includes(encoding))
    throw new SyncError(
      'This database cannot hold every name. Create one with: createdb --encoding UTF8 --locale C --template template0',
    )
  const version = hasTables ? await readVersion(query) : 0
  if (version === MIGRATIONS.length) return ["The team's database is up to date."]
  if (!canCreate && person !== owner)
    throw new SyncError(
      `This role may not create the team's tables. Run "tidemark sync init" as the owner, ${toPrintable(owner)}.`,
    )

  // An upgrade takes as long as the tables are large, which `query_timeout` in the URL can allow for.
  if (hasTables) await query('lock table schema_version')
  if (!hasSchema) await query('create schema tidemark')
  for (const migration of MIGRATIONS.slice(version)) await query(migration)
  await query('update schema_version set version = $1', [MIGRATIONS.length])
  if (hasTables) return [`Upgraded the team's database from schema ${version} to ${MIGRATIONS.length}.`]
  return [
    'Set up the team\'s database. Alone, you can now run "tidemark sync" with this role on each machine.',
    `In a team, each person needs a role. To let one in, run this in psql as ${toPrintable(person)}, with read for a dashboard:`,
    "  call tidemark.set_access('ROLE', 'write');",
  ]
}
