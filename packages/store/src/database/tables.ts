/**
 * Whose rows each table holds. Forgetting and salvage work from this list in plain SQL, because they also meet the
 * older schemas of backups. So a table stays listed after a migration has dropped it.
 */
import { selectColumn, type Store } from './connection.ts'

type Role =
  /** What was read, by transcript in the high bits of the id. */
  | 'sightings'
  /** Follows from the sightings, by transcript in the low bits of the id. */
  | 'holders'
  /** What was read, and what the sightings hang from. */
  | 'register'
  /** Derived, by session in the high bits of the id. */
  | 'derived-by-id'
  /** Derived, by the column `session_key`. */
  | 'derived-by-key'
  /** The sums of `usage_sums`, over all sessions. */
  | 'roll-up'
  /** Full text, under the ids of `quotations`. */
  | 'search'
  /** Nothing that a session said, and nothing that must outlive the index. */
  | 'bookkeeping'

const ROLES: Record<string, Role> = {
  files: 'register',
  sessions: 'register',
  transcripts: 'register',
  title_hints: 'register',
  plan_readings: 'register',
  batches: 'sightings',
  pulled_transcripts: 'sightings',
  request_holders: 'holders',
  round_sightings: 'sightings',
  requests: 'derived-by-id',
  rounds: 'derived-by-id',
  usage_sums: 'derived-by-id',
  stretches: 'derived-by-id',
  quotations: 'derived-by-id',
  verdicts: 'derived-by-id',
  rebuilds: 'derived-by-id',
  summaries: 'derived-by-key',
  listings: 'derived-by-key',
  outcomes: 'derived-by-key',
  findings: 'derived-by-key',
  quotation_search: 'search',
  daily_usage: 'roll-up',
  machines: 'bookkeeping',
  sync_states: 'bookkeeping',
  settle_stamps: 'bookkeeping',
  price_stamps: 'bookkeeping',
  backup_stamps: 'bookkeeping',
  changed_rows: 'bookkeeping',
  folders: 'bookkeeping',
  revisions: 'bookkeeping',
  __drizzle_migrations: 'bookkeeping',
}

const JSON_COLUMNS = new Set([
  'files.tally',
  'files.cursor',
  'transcripts.metadata',
  'batches.requests',
  'batches.items',
  'round_sightings.preserved_record_keys',
  'pulled_transcripts.figures',
  'sync_states.state',
  'summaries.sparkline',
  'listings.sparkline',
  'summaries.folder_links',
  'rounds.bill',
  'rounds.priced',
  'rounds.payback',
])

/** With the tables that SQLite keeps for these. */
export function isOwnTable(name: string): boolean {
  return name in ROLES || /^(?:sqlite|quotation_search)_/.test(name)
}

/** Throws if there is a table of no known role, whose rows would otherwise be missed in silence. */
export function listTables(store: Store): string[] {
  const names = selectColumn(
    store,
    "select name from pragma_table_list where schema = 'main' and type in ('table', 'virtual') and name not like 'sqlite_%'",
  )
  const stranger = names.find((name) => !(name in ROLES))
  if (stranger)
    throw new Error(`${store.$client.name} has a table that this version does not know: ${stranger}.`)
  return names
}

export function tablesOf(store: Store, role: Role): string[] {
  return listTables(store).filter((name) => ROLES[name] === role)
}

/** All that cannot be derived again. */
export function historyTables(store: Store): string[] {
  return [...tablesOf(store, 'register'), ...tablesOf(store, 'sightings')]
}

function columnsOf(store: Store, table: string): string[] {
  return selectColumn(store, 'select name from pragma_table_info(?)', table)
}

/** Leaves out the stamps that say what has been derived from a session, which would be untrue of a copy. */
export function historyColumns(store: Store, table: string): string[] {
  return columnsOf(store, table).filter((name) => !name.endsWith('_pass_stamp'))
}

/** SQL for "the row's JSON parses". A page in the middle of a long value has no structure for SQLite to check. */
export function validJsonCondition(store: Store, table: string): string {
  const columns = columnsOf(store, table).filter((name) => JSON_COLUMNS.has(`${table}.${name}`))
  return ['true', ...columns.map((name) => `json_valid(coalesce("${name}", 'null'))`)].join(' and ')
}
