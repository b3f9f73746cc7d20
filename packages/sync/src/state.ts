/** What this data folder remembers between syncs. It lies in the index, so that the two are restored together. */
import { createHmac, randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Store } from '@tidemark/store/database'
import { loadSyncState, saveSyncState } from '@tidemark/store/team'

/** The machine that this data folder pushes as. It has a `nextToken` only while a push may or may not have committed. */
export type Identity = { id: string; token: string; nextToken?: string; name: string; folderMark: string }

export type SyncState = {
  /** Never sent. */
  salt: string
  /** The database, hashed, and the role that the user has agreed to push to. */
  agreed?: { database: number; person: string }
  identity?: Identity
  /** Every session that was derived up to this revision has been pushed, under these settings and answers of folders. */
  pushed?: { revision: number; stamp: number; folders: Record<string, number | null> }
  /** The sessions that are barred in the database because they are on this machine's list, salted. */
  barredKeys?: string[]
  /** What decided which pulled copies were stored: this version, and the list of forgotten sessions. */
  pulledUnder?: { shape: number; listId: string | null }
  /** The copies that could not be read: their machine's id, by a salted key. */
  unreadable?: Record<string, string>
}

/** A key that tells nothing of the text, and confirms no guess at it. */
export const saltKey = (salt: string, text: string): string =>
  createHmac('sha256', salt).update(text).digest('hex').slice(0, 20)

export function loadState(store: Store): SyncState {
  return (loadSyncState(store) as SyncState | undefined) ?? saveState(store, { salt: randomUUID() })
}

function saveState(store: Store, state: SyncState): SyncState {
  saveSyncState(store, state)
  return state
}

export function updateState(store: Store, change: Partial<SyncState>): void {
  const state = loadState(store)
  const changed = JSON.parse(JSON.stringify({ ...state, ...change }))
  // Any write makes open pages ask again.
  if (!isDeepStrictEqual(changed, state)) saveState(store, changed)
}
