/** Storing what was read from a file, together with its checkpoint. */
import { mergeMetadata } from '@tidemark/analysis/sessions'
import type { PlanReading, SessionMetadata } from '@tidemark/transcripts/events'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { and, eq, sql } from 'drizzle-orm'
import { inTransaction, perStore, type Store, upsert } from '../database/index.ts'
import { files, sessions, transcripts } from '../schema/sources.ts'
import { type FileRow, loadFile } from './files.ts'
import type { PackedRows } from './packed-rows.ts'
import { savePlanReading } from './plan-readings.ts'
import { finishRewrites, startRewrite } from './rewrites.ts'
import { saveTitleHints, type TitleHint } from './titles.ts'
import { insertRows } from './transcript-rows.ts'

/** New rows of one session, with `seq` counting from 0. */
export type SessionReading = {
  agent: string
  sessionId: string
  metadata: SessionMetadata
  rows: PackedRows
  planReadings?: PlanReading[]
  isRestated?: boolean
}

export type FileReading = {
  file: Omit<FileRow, 'id'>
  /** These rows are from the start of a file that had been read before. */
  isRestarted: boolean
  hasMore: boolean
  sessions: SessionReading[]
  titleHints: TitleHint[]
}

const saveFile = upsert(files, [files.path], 'id')
export const saveTranscript = upsert(transcripts, [transcripts.fileId, transcripts.sessionKey], 'id')

const statements = perStore((store) => {
  const isOfFile = eq(transcripts.fileId, sql.placeholder('fileId'))
  return {
    touchSession: store
      .insert(sessions)
      .values({ agent: sql.placeholder('agent'), sessionId: sql.placeholder('sessionId') })
      .onConflictDoUpdate({
        target: [sessions.sessionId, sessions.agent],
        set: { firstPassStamp: null, secondPassStamp: null },
      })
      .returning({ key: sessions.key })
      .prepare(),
    adopt: store.$client.prepare(
      'update or ignore sessions set session_id = ? where session_id = ? and agent = ?',
    ),
    transcript: store
      .select()
      .from(transcripts)
      .where(and(isOfFile, eq(transcripts.sessionKey, sql.placeholder('sessionKey'))))
      .prepare(),
  }
})

/** Adds the session, or makes both passes derive it again. Returns its key. */
export function touchSession(
  store: Store,
  { agent, sessionId }: { agent: string; sessionId: string },
): number {
  const opaqueId = toOpaqueKey(sessionId)
  // Another machine may have sent it first, under the opaque form of its id.
  if (opaqueId !== sessionId) statements(store).adopt.run(sessionId, opaqueId, agent)
  return statements(store).touchSession.get({ agent, sessionId }).key
}

function appendRows(
  store: Store,
  fileId: number,
  { agent, sessionId, metadata, rows, planReadings = [], isRestated }: SessionReading,
): void {
  const sessionKey = touchSession(store, { agent, sessionId })
  const earlier = statements(store).transcript.get({ fileId, sessionKey })
  const firstSeq = earlier?.nextSeq ?? 0
  const insertedId = saveTranscript(store, {
    fileId,
    sessionKey,
    metadata: earlier ? mergeMetadata(metadata, earlier.metadata) : metadata,
    nextSeq: firstSeq + rows.rowCount,
    isUpgrading: earlier?.isUpgrading ?? false,
    earlierRowsEnd: isRestated && earlier ? firstSeq : (earlier?.earlierRowsEnd ?? null),
  })
  insertRows(store, earlier?.id ?? insertedId, firstSeq, rows)
  for (const reading of planReadings) savePlanReading(store, { agent, sessionId }, reading)
}

function saveReading(store: Store, reading: FileReading): void {
  const earlier = loadFile(store, reading.file.path)
  const insertedId = saveFile(store, reading.file)
  const fileId = earlier?.id ?? insertedId
  if (reading.isRestarted && earlier)
    startRewrite(store, fileId, { isUpgrading: earlier.readerVersion !== reading.file.readerVersion })
  for (const session of reading.sessions) appendRows(store, fileId, session)
  if (!reading.hasMore && earlier) finishRewrites(store, fileId)
}

/** One transaction, so that rows and checkpoints land together. */
export function saveReadings(store: Store, readings: FileReading[]): void {
  inTransaction(store, () => {
    for (const reading of readings) saveReading(store, reading)
    saveTitleHints(
      store,
      readings.map(({ file, titleHints }) => ({ path: file.path, hints: titleHints })),
    )
  })
}
