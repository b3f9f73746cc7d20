import type { UserPrices } from '@tidemark/analysis/cost/prices'
import type { UserCommands } from '@tidemark/analysis/outcomes'
import type { StoreLocation } from '@tidemark/store/database'
import type { FolderRow } from '@tidemark/store/sightings'

/** A file or folder to read. With no `agent`, each file in it is recognised by its content. */
export type Source = Omit<FolderRow, 'state'>

/** Plain values only, since they cross to the indexer's thread. */
export type IndexerOptions = StoreLocation & {
  sources: Source[]
  userCommands: UserCommands
  userPrices: UserPrices
  /** The URL of a module whose default export is `readFiles`. */
  readerThread: string
}

export type Progress = {
  phase: 'starting' | 'reading' | 'analysing' | 'idle' | 'following'
  doneCount: number
  totalCount: number
}

export type Listener = {
  onProgress(progress: Progress): void
  /** Something that a page shows may have changed. */
  onChange(): void
  onBackupFailure(error: unknown): void
}
