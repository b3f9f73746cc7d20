/** Copying what can still be read out of a damaged index. */
import type { Store } from './connection.ts'
import { isDamage } from './damage.ts'
import { hashRequestKeys } from './packed-rows.ts'
import { addHolder } from './request-holders.ts'
import { idRange } from './row-ids.ts'
import { columnsOf, isLegible, tablesOf } from './tables.ts'
import { loadRows } from './transcript-rows.ts'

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

/** A row that a cut runs through ends in zeros. Its name would make the backup seem to be of another index. */
function dropCutNames({ $client }: Store): number {
  const drop = (table: string, name: string): number =>
    $client.prepare(`delete from ${table} where substr(cast(${name} as blob), -1) = x'00'`).run().changes
  return drop('files', 'path') + drop('sessions', 'session_id')
}

/** Copies the columns that both have. Derived tables are left out. Returns whether every row could be read. */
export function salvage(damaged: Store, fresh: Store): boolean {
  const { $client } = fresh
  return $client.transaction(() => {
    const tables = [...tablesOf(fresh, 'register'), ...tablesOf(fresh, 'sightings')]
    const copied = tables.map((table) => copyTable(damaged, fresh, table))
    $client.exec('update files set cursor = null, tally = iif(json_valid(tally), tally, null)')
    const garbledCounts = tables.map(
      (table) => $client.prepare(`delete from ${table} where not (${isLegible(fresh, table)})`).run().changes,
    )
    return dropCutNames(fresh) === 0 && copied.every(Boolean) && garbledCounts.every((count) => count === 0)
  })()
}

/** Drops rows that have lost what they hung from, since their ids will be given out again, and has the rest read anew. */
export function tidySalvage(fresh: Store): void {
  const { $client } = fresh
  const [rowsPerOwner] = idRange(1)
  $client.transaction(() => {
    $client.exec(`
      update files set stamp = null, cursor = null;
      delete from transcripts where file_id not in (select id from files) or session_key not in (select key from sessions);
      delete from sessions where key not in (select session_key from transcripts);
      update sessions set first_pass_stamp = null, second_pass_stamp = null;`)
    for (const table of tablesOf(fresh, 'sightings'))
      $client.exec(`delete from ${table} where id / ${rowsPerOwner} not in (select id from transcripts)`)
    for (const table of tablesOf(fresh, 'holders')) $client.exec(`delete from ${table}`)
    for (const id of $client.prepare<[], number>('select id from transcripts').pluck().all())
      addHolder(fresh, id, hashRequestKeys(loadRows(fresh, id, false).requests))
  })()
}
