/** What this data folder remembers between syncs. It lies in the index, so that the two are restored together. */
import { randomUUID } from 'node:crypto'
import type { Store } from '@tidemark/store/database'
import { loadSyncState, saveSyncState } from '@tidemark/store/team'

/** The machine that this data folder pushes as. `nextToken` stands until a push with it is known to have committed. */
export type Identity = { id: string; token: string; nextToken: string; name: string; folderMark: string }

export type SyncState = {
  /** Never sent. */
  salt: string
  /** The database and role that the user has agreed to push to, hashed. */
  agreedTarget?: number
  identity?: Identity
  /** Every session that was derived up to this revision has been pushed, under the settings of this stamp. */
  pushed?: { revision: number; stamp: number }
  /** The list of forgotten sessions, as it was last passed on. */
  forgottenStamp?: string
}

export function loadState(store: Store): SyncState {
  return (loadSyncState(store) as SyncState | undefined) ?? saveState(store, { salt: randomUUID() })
}

function saveState(store: Store, state: SyncState): SyncState {
  saveSyncState(store, state)
  return state
}

export function updateState(store: Store, change: Partial<SyncState>): SyncState {
  return saveState(store, { ...loadState(store), ...change })
}
