/** Copying what can still be read out of a damaged index. */
import {
  historyColumns,
  historyTables,
  idRange,
  inTransaction,
  isDamage,
  migrate,
  readSchema,
  readStored,
  type Store,
  tablesOf,
  unlessDamaged,
  validJsonCondition,
  withConnection,
} from '../database/index.ts'
import { addHolder, hashSharedKeys, type PackedRequests, unpackRequests } from '../sightings/index.ts'

const LAST_ID = BigInt(Number.MAX_SAFE_INTEGER)
const [ROWS_PER_OWNER] = idRange(1)
const NAME_COLUMNS: Record<string, string> = { files: 'path', sessions: 'session_id' }

/** `reached` is the id of the last row that could be read. */
type Scan = { isWhole: boolean; reached: bigint | null }

/** Copies the columns that both have, stepping over damaged pages. Returns whether every row was copied. */
function copyTable(damaged: Store, fresh: Store, table: string): boolean {
  const wanted = historyColumns(fresh, table)
  const names = historyColumns(damaged, table).filter((name) => wanted.includes(name))
  // The page that describes the table may be among those lost.
  if (names.length === 0) return false
  const columns = names.map((name) => `"${name}"`)
  const inserting = fresh.$client.prepare(
    `insert or ignore into ${table} (${columns.join()}) values (${columns.map(() => '?').join()})`,
  )
  let hasRefusedRow = false
  const scan = (first: bigint, last: bigint, order: 'asc' | 'desc'): Scan => {
    let reached: bigint | null = null
    try {
      const rows = damaged.$client.prepare<[bigint, bigint], [bigint, ...unknown[]]>(
        `select rowid, ${columns.join()} from ${table} not indexed where rowid between ? and ? order by rowid ${order}`,
      )
      for (const [id, ...values] of rows.raw().safeIntegers().iterate(first, last)) {
        // A page that has lost its end reads as empty rows with id 0, which must not send the scan back.
        if (inserting.run(...values).changes === 0) hasRefusedRow = true
        if (id >= first) reached = id
      }
      return { isWhole: true, reached }
    } catch (error) {
      if (!isDamage(error)) throw error
      return { isWhole: false, reached }
    }
  }
  // Ever longer leaps find the far side of a hole, and a scan backwards takes what a leap passed over.
  let [failedAt, leap] = [-1n, 1n]
  while (failedAt < LAST_ID) {
    const first = failedAt + leap
    const { isWhole, reached } = scan(first, LAST_ID, 'asc')
    if (leap > 1n) scan(failedAt + 1n, first - 1n, 'desc')
    if (isWhole) return failedAt === -1n && !hasRefusedRow
    ;[failedAt, leap] = reached === null ? [first, leap * 2n] : [reached + 1n, 1n]
  }
  return false
}

/** Returns how many. A row that a cut runs through ends in zeros, and under that name would be a second file or session. */
function dropGarbledRows(store: Store, table: string): number {
  const name = NAME_COLUMNS[table]
  const isNameCut = name ? `substr(cast(${name} as blob), -1) = x'00'` : 'false'
  return store.$client
    .prepare(`delete from ${table} where ${isNameCut} or not (${validJsonCondition(store, table)})`)
    .run().changes
}

/** Drops rows whose file, session or transcript is lost, since that id will be given out again. */
function dropOrphans(store: Store): void {
  store.$client.exec(`
    delete from transcripts where file_id not in (select id from files) or session_key not in (select key from sessions);
    delete from sessions where key not in (select session_key from transcripts)`)
  for (const table of tablesOf(store, 'sightings'))
    store.$client.exec(
      `delete from ${table} where id / ${ROWS_PER_OWNER} not in (select id from transcripts)`,
    )
}

/** Returns whether every row could be read. */
function copyHistory(damaged: Store, fresh: Store): boolean {
  const tables = historyTables(fresh)
  const copied = tables.map((table) => copyTable(damaged, fresh, table))
  fresh.$client.exec(
    'update files set stamp = null, cursor = null, tally = iif(json_valid(tally), tally, null)',
  )
  const garbledCounts = tables.map((table) => dropGarbledRows(fresh, table))
  dropOrphans(fresh)
  return copied.every(Boolean) && garbledCounts.every((count) => count === 0)
}

/** Fills `request_holders` if it is empty, as in a salvaged index or a backup that was put in the index's place. */
export function restoreHolders(store: Store): void {
  const { $client } = store
  if ($client.prepare('select 1 from request_holders').get()) return
  const reading = $client.prepare<[number], PackedRequests>('select requests from batches where id = ?')
  $client.transaction(() => {
    for (const id of $client.prepare<[], number>('select id from batches').pluck().all()) {
      const requests = reading.all(id).flatMap((batch) => readStored(() => unpackRequests(batch, 0)))
      addHolder(store, Math.floor(id / ROWS_PER_OWNER), hashSharedKeys({ requests, rounds: [] }))
    }
    const rounds = $client.prepare<[], { id: number; recordId: string }>(
      'select id, record_id as recordId from round_sightings',
    )
    for (const round of rounds.all())
      addHolder(
        store,
        Math.floor(round.id / ROWS_PER_OWNER),
        hashSharedKeys({ requests: [], rounds: [round] }),
      )
  })()
}

/**
 * Gives the empty `fresh` the schema and the readable history of the file, which is only read and may be damaged.
 * Every transcript is then due to be read and derived again. Returns whether nothing was lost.
 */
export function salvage(path: string, fresh: Store, migrationsFolder: string): boolean {
  const isWhole = unlessDamaged(() =>
    withConnection(path, 'read', (damaged) => {
      // Otherwise SQLite refuses to read any of a file that has lost its end. The connection stays read-only.
      damaged.$client.unsafeMode(true).pragma('writable_schema = ON')
      const schema = unlessDamaged(() => readSchema(damaged, migrationsFolder))
      if (schema === 0) return false
      // Without its list of migrations, the file is taken to have this version's schema, and to be incomplete.
      migrate(fresh, migrationsFolder, schema ?? undefined)
      fresh.$client.pragma('foreign_keys = OFF')
      return inTransaction(fresh, () => copyHistory(damaged, fresh)) && schema !== null
    }),
  )
  if (readSchema(fresh, migrationsFolder) === 0) migrate(fresh, migrationsFolder)
  return isWhole === true
}
