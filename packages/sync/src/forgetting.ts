/** Passes `tidemark forget` on to the database, for the sessions of all this person's machines. */
import type { Store } from '@tidemark/store/database'
import { forgottenListOf } from '@tidemark/store/upkeep'
import { loadState, saltKey, updateState } from './state.ts'
import { joinName, type SessionName, type Team } from './team.ts'

/** Counts of sessions. Those are `kept` that the role may no longer erase. */
export type Erased = { erasedCount: number; keptCount: number }

/** It asks every time, since another machine or a restored server can bring a session back. */
export async function passOnForgetting(store: Store, team: Team): Promise<Erased> {
  const list = forgottenListOf(store)
  const { salt, barredKeys = [] } = loadState(store)
  if (list.revision === 0 && barredKeys.length === 0) return { erasedCount: 0, keptCount: 0 }
  const isListed = (session: SessionName): boolean => list.hasSession(session)
  const due = (await team.listOwnSessions()).filter(isListed)
  if (!team.canWrite) return { erasedCount: 0, keptCount: due.length }

  const keyOf = (session: SessionName): string => saltKey(salt, joinName(session))
  const [barred, barredFromHere] = [await team.listForgotten(), new Set(barredKeys)]
  // Deleting the list brings its sessions back, but not those that another machine has forgotten.
  const unlisted = barred.filter((session) => barredFromHere.has(keyOf(session)) && !isListed(session))
  if (unlisted.length > 0) await team.unforget(unlisted)
  updateState(store, { barredKeys: [...barred.filter(isListed), ...due].map(keyOf).sort() })
  if (due.length > 0) await team.forget(due)
  return { erasedCount: due.length, keptCount: 0 }
}
