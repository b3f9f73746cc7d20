/** Sends this machine's changes, a batch to a transaction. A push that stops midway is finished by the next. */
import { randomUUID } from 'node:crypto'
import { inTransaction, type Store } from '@tidemark/store/database'
import { noteDerived } from '@tidemark/store/derived'
import { LAST_PUSH, type LastPush, removeFinding, saveFinding } from '@tidemark/store/findings'
import { listLastPushes } from '@tidemark/store/team'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { confirmPush, join, nameMachine } from './identity.ts'
import { listOutgoing, type OutgoingCopy, planPush } from './outgoing.ts'
import type { SyncSettings } from './settings.ts'
import { isSessionId } from './share-figures.ts'
import { loadState, updateState } from './state.ts'
import { joinName, type SessionName, SyncError, type Team } from './team.ts'

const BATCH_CHARS = 4_000_000

/** `tooLarge` has the ids of all sessions that cannot be sent, also those of earlier pushes. */
export type Pushed = { sessionCount: number; withdrawnCount: number; tooLarge: string[] }

const nameThere = ({ agent, sessionId }: SessionName): string =>
  joinName({ agent, sessionId: toOpaqueKey(sessionId) })

/** Makes those sessions due that have not changed here, but that the database lacks or could now be told more of. */
function noteOutdated(store: Store, held: Set<string>, barred: Set<string>): void {
  for (const { key, last, ...session } of listLastPushes(store)) {
    const name = nameThere(session)
    const isOutdated =
      last.kind === 'sent'
        ? !held.has(name) || last.unknownIds.some((id) => isSessionId(store, id))
        : last.kind === 'barred' && !barred.has(name)
    if (!isOutdated) continue
    removeFinding(store, LAST_PUSH, key)
    noteDerived(store, key, 'second')
  }
}

async function send(store: Store, settings: SyncSettings, team: Team, batch: OutgoingCopy[]): Promise<void> {
  // Chosen only now, so that no earlier copy of the data folder can take this push for its own.
  const identity = { ...(await join(store, settings, team)), nextToken: randomUUID() }
  updateState(store, { identity })
  const copies = batch.map(({ copy }) => copy)
  if (!(await team.push(identity.id, identity, copies, [])))
    throw new SyncError(
      'A copy of this data folder has just synced as the same machine. Sync again, to join as a new one.',
    )
  inTransaction(store, () => {
    confirmPush(store, identity, identity.nextToken)
    for (const { key, digest, unknownIds } of batch)
      saveFinding(store, LAST_PUSH, key, { kind: 'sent', machineId: identity.id, digest, unknownIds }, 0)
  })
}

/**
 * Takes back what went before its project was left out, also as the machine of the same name that this data folder was
 * until it was restored or rebuilt. Returns how many sessions.
 */
async function withdraw(
  store: Store,
  settings: SyncSettings,
  team: Team,
  excluded: Set<string>,
): Promise<number> {
  if (excluded.size === 0) return 0
  const [machines, ownName] = [await team.listMachines(), nameMachine(store, settings)]
  const withdrawn = new Set<string>()
  for (const { id, token, person, name } of machines) {
    if (person !== team.person || name !== ownName) continue
    const due = (await team.listOwnSessions(id)).filter((session) => excluded.has(joinName(session)))
    if (due.length > 0 && (await team.push(id, { token, nextToken: token }, [], due)))
      for (const session of due) withdrawn.add(joinName(session))
  }
  return withdrawn.size
}

/** Call it after `pull`, which checks that this data folder is still the machine that it was. */
export async function push(store: Store, settings: SyncSettings, team: Team): Promise<Pushed> {
  const identity = loadState(store).identity && (await join(store, settings, team))
  const held = new Set((identity ? await team.listOwnSessions(identity.id) : []).map(joinName))
  const barred = new Set((await team.listForgotten()).map(joinName))
  inTransaction(store, () => noteOutdated(store, held, barred))
  const plan = planPush(store, settings, identity?.id)
  let [sessionCount, batchChars] = [0, 0]
  const batch: OutgoingCopy[] = []
  for (const each of listOutgoing(store, settings, plan)) {
    if (each.kind !== 'copy' || barred.has(joinName(each.copy))) {
      saveFinding(store, LAST_PUSH, each.key, { kind: each.kind === 'copy' ? 'barred' : each.kind }, 0)
      continue
    }
    batch.push(each)
    sessionCount += 1
    batchChars += each.copy.body.length
    if (batchChars < BATCH_CHARS) continue
    await send(store, settings, team, batch.splice(0))
    batchChars = 0
  }
  if (batch.length > 0) await send(store, settings, team, batch)
  updateState(store, { pushed: plan.done })

  const all = listLastPushes(store)
  const listKind = (kind: LastPush['kind']): SessionName[] => all.filter(({ last }) => last.kind === kind)
  const excluded = new Set(listKind('excluded').map(nameThere))
  return {
    sessionCount,
    withdrawnCount: await withdraw(store, settings, team, excluded),
    tooLarge: listKind('too-large').map(({ sessionId }) => sessionId),
  }
}
