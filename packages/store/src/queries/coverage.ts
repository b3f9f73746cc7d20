/** What was read, summed in SQL: there is a row for every file. */
import { and, count, eq, isNotNull, or, sql, sum } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { files } from '../schema/sources.ts'
import type { FileRow } from '../sightings/index.ts'

export type FileGroup = Pick<FileRow, 'folder' | 'agent' | 'isGone'> & {
  fileCount: number
  bytes: number
  recordCount: number
}

/** Of the files that a reader has read. */
export function sumFiles(store: Store): FileGroup[] {
  const { folder, agent, isGone, bytes, tally } = files
  const recordCount = sql<number>`sum(${tally} ->> 'recordCount')`
  return store
    .select({ folder, agent, isGone, fileCount: count(), bytes: sum(bytes).mapWith(Number), recordCount })
    .from(files)
    .where(isNotNull(tally))
    .groupBy(folder, agent, isGone)
    .all()
}

/** The files that are still there and have an error, a skipped line or a record of an unknown type. */
export function loadNotableFiles(store: Store): Pick<FileRow, 'path' | 'agent' | 'tally' | 'error'>[] {
  const { path, agent, tally, error, isGone } = files
  // Only a list with something in it starts so, and looking for that is quicker than parsing.
  const listsSomething = sql`(${tally} glob '*:[[][[{]*')`
  return store
    .select({ path, agent, tally, error })
    .from(files)
    .where(and(eq(isGone, false), or(isNotNull(error), listsSomething)))
    .orderBy(sql`+${path}`)
    .all()
}
