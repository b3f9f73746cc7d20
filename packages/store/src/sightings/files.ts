/** The record of files and folders. */
import { eq, inArray, isNotNull, sql } from 'drizzle-orm'
import { inTransaction, perStore, type Store } from '../database/index.ts'
import { files, folders, transcripts } from '../schema/sources.ts'

export type FileRow = typeof files.$inferSelect
export type FolderRow = Omit<typeof folders.$inferSelect, 'position'>
type FileState = Pick<FileRow, 'path' | 'agent' | 'stamp' | 'changedAtMs' | 'isGone'>

const statements = perStore((store) => ({
  byPath: store
    .select()
    .from(files)
    .where(eq(files.path, sql.placeholder('path')))
    .prepare(),
}))

export function loadFile(store: Store, path: string): FileRow | undefined {
  return statements(store).byPath.get({ path })
}

export function loadFileStates(store: Store): Map<string, FileState> {
  const { path, agent, stamp, changedAtMs, isGone } = files
  const rows = store.select({ path, agent, stamp, changedAtMs, isGone }).from(files).all()
  return new Map(rows.map((row) => [row.path, row]))
}

export function markGone(store: Store, paths: string[]): void {
  inTransaction(store, () => {
    for (const path of paths)
      store.update(files).set({ isGone: true, stamp: null }).where(eq(files.path, path)).run()
  })
}

/** Each start tries the failed files once more, since the cause may have passed. */
export function retryFailedFiles(store: Store): void {
  store.update(files).set({ stamp: null }).where(isNotNull(files.error)).run()
}

/** The Sources page shows the error beside each of the session's files. */
export function noteSessionError(store: Store, sessionKey: number, error: string): void {
  const fileIds = store
    .select({ id: transcripts.fileId })
    .from(transcripts)
    .where(eq(transcripts.sessionKey, sessionKey))
  store.update(files).set({ error }).where(inArray(files.id, fileIds)).run()
}

export function loadFolders(store: Store): FolderRow[] {
  const { path, agent, origin, state, position } = folders
  return store.select({ path, agent, origin, state }).from(folders).orderBy(position).all()
}

export function replaceFolders(store: Store, rows: FolderRow[]): void {
  inTransaction(store, () => {
    store.delete(folders).run()
    const ordered = rows.map((row, position) => ({ ...row, position }))
    for (const row of ordered) store.insert(folders).values(row).onConflictDoNothing().run()
  })
}
