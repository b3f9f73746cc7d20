/** What is known of the folders that sessions worked in. */
import type { FolderClues } from '@tidemark/analysis/sessions'
import type { Checkout } from '@tidemark/transcripts/events'
import { count, eq, max, sql } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'
import { transcripts } from '../schema/sources.ts'

/** It is kept with what was read, since it cannot be found out again once the folder is gone. */
export function saveCheckout(store: Store, transcriptId: number, checkout: Checkout): void {
  store
    .update(transcripts)
    .set({
      metadata: sql`json_set(${transcripts.metadata}, '$.checkout', json(${JSON.stringify(checkout)}))`,
    })
    .where(eq(transcripts.id, transcriptId))
    .run()
}

export function queryFolderClues(store: Store): FolderClues[] {
  const { projectKey, project, remote, folderLinks, startedAtMs } = summaries
  return store
    .select({ folder: project, remote, folderLinks, sessionCount: count(), latestAtMs: max(startedAtMs) })
    .from(summaries)
    .groupBy(projectKey, project, remote, folderLinks)
    .all()
    .flatMap(({ folder, ...clues }) => (folder === null ? [] : { folder, ...clues }))
}
