/** Merging the two readings of a file that was rewritten, or that a newer reader has read again. */
import {
  applyRenames,
  dropRestated,
  findRenames,
  mergeRewrite,
  type Renames,
  type TranscriptRows,
} from '@tidemark/analysis/sessions'
import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm'
import { perStore } from './bulk.ts'
import type { Store } from './open.ts'
import { packRows } from './packed-rows.ts'
import { sessions, transcripts } from './schema/sources.ts'
import { findSharers, insertRows, loadRows, removeRows } from './transcript-rows.ts'

const statements = perStore((store) => ({
  rewritten: store
    .select()
    .from(transcripts)
    .where(and(eq(transcripts.fileId, sql.placeholder('fileId')), isNotNull(transcripts.earlierRowsEnd)))
    .prepare(),
}))

function replaceRows(store: Store, transcriptId: number, rows: TranscriptRows): void {
  removeRows(store, transcriptId)
  insertRows(store, transcriptId, 0, packRows(rows))
  const owner = store
    .select({ key: transcripts.sessionKey })
    .from(transcripts)
    .where(eq(transcripts.id, transcriptId))
  store
    .update(sessions)
    .set({ firstPassStamp: null, secondPassStamp: null })
    .where(inArray(sessions.key, owner))
    .run()
}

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

/** A copy whose file has gone is never read again, and under its old key it would count a second time. */
function renameCopies(store: Store, ownId: number, rows: TranscriptRows, renames: Renames): void {
  const sharers = findSharers(store, {
    requests: rows.requests.filter(({ requestKey }) => renames.requests.has(requestKey)),
    rounds: rows.rounds.filter(({ recordId }) => renames.rounds.has(recordId)),
    items: [],
  })
  sharers.delete(ownId)
  for (const id of sharers) replaceRows(store, id, applyRenames(loadRows(store, id, true), renames))
}

function finishRewrite(
  store: Store,
  { id, earlierRowsEnd, isUpgrading }: typeof transcripts.$inferSelect,
): void {
  const rows = loadRows(store, id, true)
  let earlier = filterBySeq(rows, (seq) => seq < (earlierRowsEnd ?? 0))
  const current = filterBySeq(rows, (seq) => seq >= (earlierRowsEnd ?? 0))
  if (isUpgrading) {
    const renames = findRenames(earlier, current)
    renameCopies(store, id, earlier, renames)
    earlier = applyRenames(dropRestated(earlier, current), renames)
  }
  const merged = mergeRewrite(earlier, current)
  replaceRows(store, id, merged)
  const nextSeq = merged.requests.length + merged.rounds.length + merged.items.length
  store
    .update(transcripts)
    .set({ nextSeq, earlierRowsEnd: null, isUpgrading: false })
    .where(eq(transcripts.id, id))
    .run()
}

export function finishRewrites(store: Store, fileId: number): void {
  for (const transcript of statements(store).rewritten.all({ fileId })) finishRewrite(store, transcript)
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
