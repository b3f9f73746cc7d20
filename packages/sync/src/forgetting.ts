/** Passes `tidemark forget` on to the database, for the sessions of all this person's machines. */
import type { Store } from '@tidemark/store/database'
import { listChangedHere, removeMachines } from '@tidemark/store/team'
import { forgottenListOf } from '@tidemark/store/upkeep'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { loadState, updateState } from './state.ts'
import type { Team } from './team.ts'

const NO_LIST = '0 0'

/** Returns how many sessions it erased there. */
export async function passOnForgetting(store: Store, team: Team): Promise<number> {
  const list = forgottenListOf(store)
  const stamp = `${list.revision} ${list.count('sessions')}`
  if (stamp === (loadState(store).forgottenStamp ?? NO_LIST)) return 0
  if (stamp === NO_LIST) {
    // Deleting the list brings its sessions back, from the disk and from the other machines.
    const here = listChangedHere(store, 0)
    if (team.canWrite)
      await team.unforget(here.map(({ agent, sessionId }) => ({ agent, sessionId: toOpaqueKey(sessionId) })))
    removeMachines(store)
    updateState(store, { forgottenStamp: stamp })
    return 0
  }
  const forgotten = (await team.listOwnSessions()).filter((session) => list.hasSession(session))
  if (forgotten.length > 0) await team.forget(forgotten)
  updateState(store, { forgottenStamp: stamp })
  return forgotten.length
}
