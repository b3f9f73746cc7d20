/** Copying what can still be read out of a damaged index. */
import {
  columnsOf,
  countApplied,
  historyTables,
  idRange,
  isDamage,
  isLegible,
  migrate,
  readStored,
  type Store,
  tablesOf,
  unlessDamaged,
  withConnection,
} from '../database/index.ts'
import { addHolder, hashRequestKeys, type PackedRequests, unpackRequests } from '../sightings/index.ts'

const LAST_ID = BigInt(Number.MAX_SAFE_INTEGER)

/** Steps over damaged pages. Returns whether there were none. */
function copyTable(damaged: Store, fresh: Store, table: string): boolean {
  const wanted = columnsOf(fresh, table)
  const names = columnsOf(damaged, table).filter((name) => wanted.includes(name))
  // The page that describes it may be among those lost.
  if (names.length === 0) return false
  const columns = names.map((name) => `"${name}"`)
  const inserting = fresh.$client.prepare(
    `insert or ignore into ${table} (${columns.join()}) values (${columns.map(() => '?').join()})`,
  )
  let hasRefusedRow = false
  const scan = (
    first: bigint,
    last: bigint,
    order: 'asc' | 'desc',
  ): { isWhole: boolean; reached: bigint | null } => {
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

/** A row that a cut runs through ends in zeros. Under that name it would be a second file or session. */
function dropCutNames({ $client }: Store): number {
  const drop = (table: string, name: string): number =>
    $client.prepare(`delete from ${table} where substr(cast(${name} as blob), -1) = x'00'`).run().changes
  return drop('files', 'path') + drop('sessions', 'session_id')
}

/** Copies the columns that both have. Derived tables are left out. Returns whether every row could be read. */
function copyHistory(damaged: Store, fresh: Store): boolean {
  const { $client } = fresh
  return $client.transaction(() => {
    const tables = historyTables(fresh)
    const copied = tables.map((table) => copyTable(damaged, fresh, table))
    $client.exec('update files set stamp = null, cursor = null, tally = iif(json_valid(tally), tally, null)')
    const garbledCounts = tables.map(
      (table) => $client.prepare(`delete from ${table} where not (${isLegible(fresh, table)})`).run().changes,
    )
    return dropCutNames(fresh) === 0 && copied.every(Boolean) && garbledCounts.every((count) => count === 0)
  })()
}

/** Drops rows that have lost what they hung from, since their ids will be given out again. */
function dropOrphans(fresh: Store): void {
  const { $client } = fresh
  const [rowsPerOwner] = idRange(1)
  $client.transaction(() => {
    $client.exec(`
      delete from transcripts where file_id not in (select id from files) or session_key not in (select key from sessions);
      delete from sessions where key not in (select session_key from transcripts);
      update sessions set first_pass_stamp = null, second_pass_stamp = null;`)
    for (const table of tablesOf(fresh, 'sightings'))
      $client.exec(`delete from ${table} where id / ${rowsPerOwner} not in (select id from transcripts)`)
  })()
}

/** A salvaged index has no holders yet, and nor has a backup that was put in the index's place. */
export function restoreHolders(store: Store): void {
  const { $client } = store
  if ($client.prepare('select 1 from request_holders').get()) return
  const [rowsPerOwner] = idRange(1)
  const reading = $client.prepare<[number], PackedRequests>('select requests from batches where id = ?')
  $client.transaction(() => {
    for (const id of $client.prepare<[], number>('select id from batches').pluck().all()) {
      const requests = reading.all(id).flatMap((batch) => readStored(() => unpackRequests(batch, 0)))
      addHolder(store, Math.floor(id / rowsPerOwner), hashRequestKeys(requests))
    }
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
      const appliedCount = unlessDamaged(() => countApplied(damaged, migrationsFolder))
      if (appliedCount === 0) return false
      // Without its list of migrations, it is taken to have this version's schema, and to be incomplete.
      migrate(fresh, migrationsFolder, appliedCount ?? undefined)
      fresh.$client.pragma('foreign_keys = OFF')
      return copyHistory(damaged, fresh) && appliedCount !== null
    }),
  )
  if (countApplied(fresh, migrationsFolder) === 0) migrate(fresh, migrationsFolder)
  dropOrphans(fresh)
  restoreHolders(fresh)
  return isWhole === true
}
