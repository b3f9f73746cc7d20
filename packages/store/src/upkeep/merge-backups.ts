/** Adding to the index whatever its backups have and it lacks. Rows are matched by path and session, never by id. */
import { isDeepStrictEqual } from 'node:util'
import { mergeMetadata, mergeRewrite, type TranscriptRows } from '@tidemark/analysis/sessions'
import { and, eq } from 'drizzle-orm'
import {
  latestSchema,
  migrate,
  readFileHeader,
  readHeader,
  type Store,
  type StoreLocation,
  withConnection,
  writeHeader,
} from '../database/index.ts'
import { planReadings } from '../schema/plan.ts'
import { files, sessions, titleHints, transcripts } from '../schema/sources.ts'
import {
  type FileRow,
  findSession,
  insertRows,
  isPulledPath,
  loadFile,
  loadRows,
  packRows,
  removeRows,
  savePlanReading,
  touchSession,
} from '../sightings/index.ts'
import { draftPath, listBackups, withDraft } from './backups.ts'
import { salvage } from './salvage.ts'

/** What one copy of the index has read of a session in a file. */
type Reading = Omit<typeof transcripts.$inferSelect, 'id' | 'fileId' | 'sessionKey'> & {
  rows: TranscriptRows
}

const KINDS = ['requests', 'rounds', 'items'] as const

function loadReading(store: Store, transcript: typeof transcripts.$inferSelect): Reading {
  const { id, fileId: _fileId, sessionKey: _sessionKey, ...state } = transcript
  return { ...state, rows: loadRows(store, id, true) }
}

/** Whether `fuller` has every row of `other`. Rows are compared by kind and time, since a newer reader may change keys. */
function covers(fuller: Reading, other: Reading): boolean {
  return KINDS.every((kind) => {
    const counts = new Map<number | null, number>()
    for (const { atMs } of fuller.rows[kind]) counts.set(atMs, (counts.get(atMs) ?? 0) + 1)
    for (const { atMs } of other.rows[kind]) counts.set(atMs, (counts.get(atMs) ?? 0) - 1)
    return [...counts.values()].every((count) => count >= 0)
  })
}

/** Two readers may give one record different keys, so a row is surely another record only if `other` has none at its time. */
function withoutTimesOf(other: Reading, reading: Reading): Reading {
  const times = new Set(KINDS.flatMap((kind) => other.rows[kind].map(({ atMs }) => atMs)))
  const isOwn = ({ atMs }: { atMs: number | null }): boolean => !times.has(atMs)
  const { requests, rounds, items } = reading.rows
  const rows = { requests: requests.filter(isOwn), rounds: rounds.filter(isOwn), items: items.filter(isOwn) }
  return { ...reading, rows }
}

/** The checkout that was found first stands, since its folder may have gone by the later reading. */
function keepCheckout(reading: Reading, earlier: Reading, later: Reading): Reading {
  const checkout = earlier.metadata.checkout ?? later.metadata.checkout
  return checkout ? { ...reading, metadata: { ...reading.metadata, checkout } } : reading
}

function unite(earlier: Reading, later: Reading): Reading {
  if (covers(later, earlier)) return later
  if (covers(earlier, later)) return earlier
  const rows = mergeRewrite(earlier.rows, later.rows)
  return {
    ...later,
    metadata: mergeMetadata(later.metadata, earlier.metadata),
    nextSeq: rows.requests.length + rows.rounds.length + rows.items.length,
    earlierRowsEnd: null,
    rows,
  }
}

function saveReading(store: Store, fileId: number, sessionKey: number, { rows, ...state }: Reading): void {
  const { id } = store
    .insert(transcripts)
    .values({ ...state, fileId, sessionKey })
    .onConflictDoUpdate({ target: [transcripts.fileId, transcripts.sessionKey], set: state })
    .returning({ id: transcripts.id })
    .get()
  removeRows(store, id)
  insertRows(store, id, 0, packRows(rows))
  store
    .update(sessions)
    .set({ firstPassStamp: null, secondPassStamp: null })
    .where(eq(sessions.key, sessionKey))
    .run()
}

/** Returns whether the index has changed. Of two readings of a file as it was at one time, `winsTies` picks the backup's. */
function mergeFile(store: Store, backup: Store, { id, ...theirFile }: FileRow, winsTies: boolean): boolean {
  const ourFile = loadFile(store, theirFile.path)
  const fileId = ourFile?.id ?? store.insert(files).values(theirFile).returning({ id: files.id }).get().id
  const lead = ourFile
    ? theirFile.changedAtMs - ourFile.changedAtMs ||
      (theirFile.readerVersion ?? 0) - (ourFile.readerVersion ?? 0)
    : 1
  const isTheirsLater = lead === 0 ? winsTies : lead > 0
  const isSameReader = theirFile.readerVersion === ourFile?.readerVersion

  let isChanged = ourFile === undefined
  const held = backup
    .select({ transcript: transcripts, agent: sessions.agent, sessionId: sessions.sessionId })
    .from(transcripts)
    .innerJoin(sessions, eq(sessions.key, transcripts.sessionKey))
    .where(eq(transcripts.fileId, id))
    .all()
  for (const { transcript, agent, sessionId } of held) {
    const key = findSession(store, agent, sessionId)?.key ?? touchSession(store, { agent, sessionId })
    const found = store
      .select()
      .from(transcripts)
      .where(and(eq(transcripts.fileId, fileId), eq(transcripts.sessionKey, key)))
      .get()
    const [theirs, ours] = [loadReading(backup, transcript), found && loadReading(store, found)]
    let united = theirs
    if (ours) {
      const [earlier, later] = isTheirsLater ? [ours, theirs] : [theirs, ours]
      united = unite(isSameReader ? earlier : withoutTimesOf(later, earlier), later)
      united = keepCheckout(united, earlier, later)
    }
    if (isDeepStrictEqual(withoutIds(united), ours && withoutIds(ours))) continue
    saveReading(store, fileId, key, united)
    isChanged = true
  }
  // Without a checkpoint, a file that still exists is read again.
  const checkpoint = { ...(isTheirsLater && theirFile), stamp: null, cursor: null }
  if (isChanged) store.update(files).set(checkpoint).where(eq(files.id, fileId)).run()
  return isChanged
}

const withoutIds = ({ rows, ...state }: Reading): object => ({
  ...state,
  ...rows,
  rounds: rows.rounds.map((round) => ({ ...round, id: null })),
})

function mergeBackup(store: Store, backup: Store, winsTies: boolean): boolean {
  let isChanged = false
  // The backup may hold what another machine has since withdrawn, and the rest can be pulled again.
  for (const file of backup.select().from(files).all())
    if (!isPulledPath(file.path) && mergeFile(store, backup, file, winsTies)) isChanged = true
  for (const hint of backup.select().from(titleHints).all()) {
    const adding = store.insert(titleHints).values({ ...hint, isNew: true })
    if (adding.onConflictDoNothing().run().changes > 0) isChanged = true
  }
  for (const reading of backup.select().from(planReadings).all())
    if (savePlanReading(store, reading, reading)) isChanged = true
  return isChanged
}

/** The backups are only read, and a damaged one gives what it can. Only for the holder of the indexer's lock. */
export function mergeBackups(store: Store, { dataDir, migrationsFolder }: StoreLocation): void {
  const currentSchema = latestSchema(migrationsFolder)
  for (const { path, schema } of listBackups(dataDir).filter((backup) => backup.schema <= currentSchema)) {
    withDraft(draftPath(dataDir), (draft) =>
      withConnection(draft, 'write', (backup) => {
        salvage(path, backup, migrationsFolder)
        migrate(backup, migrationsFolder)
        store.$client.transaction(() => {
          if (!mergeBackup(store, backup, schema === currentSchema)) return
          // What came in may be older than the latest purge and the latest masking rules.
          const maskingVersions = [readHeader(store), readFileHeader(path)].map(
            (each) => each?.maskingVersion ?? 0,
          )
          writeHeader(store, { purgeRevision: -1, maskingVersion: Math.min(...maskingVersions) })
        })()
      }),
    )
  }
}
