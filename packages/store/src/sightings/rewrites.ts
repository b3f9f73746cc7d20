/** Merging the two readings of a file that was rewritten, or that a newer reader has read again. */
import {
  dropEchoes,
  keysOf,
  mergeRewrite,
  type TranscriptRows,
  upgradeRows,
} from '@tidemark/analysis/sessions'
import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { perStore, type Store } from '../database/index.ts'
import { clearDerived, noteDerived } from '../derived/index.ts'
import { sessions, transcripts } from '../schema/sources.ts'
import { packRows } from './packed-rows.ts'
import { insertRows, loadRows, removeRows } from './transcript-rows.ts'

type StoredTranscript = typeof transcripts.$inferSelect

const statements = perStore((store) => ({
  rewritten: store
    .select()
    .from(transcripts)
    .where(and(eq(transcripts.fileId, sql.placeholder('fileId')), isNotNull(transcripts.earlierRowsEnd)))
    .prepare(),
}))

function filterBySeq(
  { requests, rounds, items }: TranscriptRows,
  isWanted: (seq: number) => boolean,
): TranscriptRows {
  const hasWantedSeq = ({ seq }: { seq: number }): boolean => isWanted(seq)
  return {
    requests: requests.filter(hasWantedSeq),
    rounds: rounds.filter(hasWantedSeq),
    items: items.filter(hasWantedSeq),
  }
}

function finishRewrite(store: Store, transcript: StoredTranscript): void {
  const { id, sessionKey, earlierRowsEnd, isUpgrading, metadata } = transcript
  const rows = loadRows(store, id, true)
  const earlier = filterBySeq(rows, (seq) => seq < (earlierRowsEnd ?? 0))
  const reread = filterBySeq(rows, (seq) => seq >= (earlierRowsEnd ?? 0))
  const current = dropEchoes(earlier, reread, metadata.echoRecordKeys ?? [])
  const merged = mergeRewrite(isUpgrading ? upgradeRows(earlier, current) : earlier, current, { isUpgrading })
  const packed = packRows(merged)
  removeRows(store, id)
  insertRows(store, id, 0, packed)
  const unstamped = { firstPassStamp: null, secondPassStamp: null }
  store.update(sessions).set(unstamped).where(eq(sessions.key, sessionKey)).run()
  store
    .update(transcripts)
    .set({ nextSeq: packed.rowCount, earlierRowsEnd: null, isUpgrading: false })
    .where(eq(transcripts.id, id))
    .run()
}

/** Whether a newer reader has given all its requests to another session, as a transcript of the same file. */
function hasMoved(
  store: Store,
  { id, fileId, isUpgrading, nextSeq, earlierRowsEnd }: StoredTranscript,
): boolean {
  if (!isUpgrading || nextSeq !== earlierRowsEnd) return false
  const others = store.select().from(transcripts).where(eq(transcripts.fileId, fileId)).all()
  const [heir, ...more] = others.filter((other) => other.id !== id)
  if (!heir || more.length > 0) return false
  const inherited = new Set(loadRows(store, heir.id, false).requests.flatMap(keysOf))
  const { requests } = loadRows(store, id, false)
  return requests.length > 0 && requests.every(({ requestKey }) => inherited.has(requestKey))
}

function removeTranscript(store: Store, { id, sessionKey }: StoredTranscript): void {
  removeRows(store, id)
  store.delete(transcripts).where(eq(transcripts.id, id)).run()
  clearDerived(store, [sessionKey])
  noteDerived(store, sessionKey, 'first')
  if (!store.select().from(transcripts).where(eq(transcripts.sessionKey, sessionKey)).get())
    store.delete(sessions).where(eq(sessions.key, sessionKey)).run()
}

export function finishRewrites(store: Store, fileId: number): void {
  for (const transcript of statements(store).rewritten.all({ fileId })) {
    if (hasMoved(store, transcript)) removeTranscript(store, transcript)
    else finishRewrite(store, transcript)
  }
}

/** Sets the file's stored rows apart from those that follow. */
export function startRewrite(store: Store, fileId: number, { isUpgrading }: { isUpgrading: boolean }): void {
  // The file may have been rewritten again before its last rewrite was read to the end.
  finishRewrites(store, fileId)
  store
    .update(transcripts)
    .set({ earlierRowsEnd: transcripts.nextSeq, isUpgrading })
    .where(eq(transcripts.fileId, fileId))
    .run()
}
