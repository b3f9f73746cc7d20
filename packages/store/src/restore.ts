/** Making up from a backup what a salvaged index lacks. */
import { mergeRewrite, type TranscriptRows } from '@tidemark/analysis/sessions'
import { eq } from 'drizzle-orm'
import type { Store } from './connection.ts'
import { packRows } from './packed-rows.ts'
import { files, sessions, titleHints, transcripts } from './schema/sources.ts'
import { insertRows, loadRows, removeRows } from './transcript-rows.ts'

/** Ids never change, but those of an index that was deleted and built again mean other things. */
function isAncestor(backup: Store, fresh: Store): boolean {
  return [
    'select id, path from files',
    'select key, session_id from sessions',
    "select id, file_id || ' ' || session_key from transcripts",
  ].every((query) => {
    const meaningsIn = ({ $client }: Store) => $client.prepare<[], [number, string]>(query).raw().all()
    const ours = new Map(meaningsIn(fresh))
    return meaningsIn(backup).every(([id, meaning]) => (ours.get(id) ?? meaning) === meaning)
  })
}

const countRows = ({ requests, rounds, items }: TranscriptRows): number =>
  requests.length + rounds.length + items.length

/** By record, as the two readings of a rewritten file are merged. */
function mergeTranscript(backup: Store, fresh: Store, id: number): void {
  const [earlier, salvaged] = [loadRows(backup, id, true), loadRows(fresh, id, true)]
  const merged = mergeRewrite(earlier, salvaged)
  removeRows(fresh, id)
  insertRows(fresh, id, 0, packRows(merged))
  fresh
    .update(transcripts)
    .set({ nextSeq: countRows(merged), earlierRowsEnd: null })
    .where(eq(transcripts.id, id))
    .run()
}

/** Both have this version's schema. Returns false for a backup of some other index. */
export function fillFromBackup(backup: Store, fresh: Store): boolean {
  if (!isAncestor(backup, fresh)) return false
  fresh.$client.transaction(() => {
    for (const table of [files, sessions, transcripts, titleHints]) {
      for (const row of backup.select().from(table).all())
        fresh.insert(table).values(row).onConflictDoNothing().run()
    }
    for (const { id } of backup.select({ id: transcripts.id }).from(transcripts).all())
      mergeTranscript(backup, fresh, id)
  })()
  return true
}
