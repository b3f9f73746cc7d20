/** Takes in what the other machines have pushed. Each batch is stored with its cursor, so a pull can stop anywhere. */
import { isDeepStrictEqual } from 'node:util'
import { inTransaction, type Store } from '@tidemark/store/database'
import {
  listMachines,
  type Machine as StoredMachine,
  mapOwnIds,
  removeMachines,
  removePulled,
  saveMachine,
  savePulled,
} from '@tidemark/store/team'
import { forgottenListOf, settleStretches } from '@tidemark/store/upkeep'
import { BODY_SHAPE } from './body.ts'
import { checkIdentity } from './identity.ts'
import { readBody } from './read-body.ts'
import type { SyncSettings } from './settings.ts'
import { loadState, saltKey, updateState } from './state.ts'
import { joinName, type Machine, type PulledCopy, type Team } from './team.ts'

/** `unreadable` has the machine's name for each copy that is left out, also by earlier pulls. */
export type Pulled = { sessionCount: number; removedCount: number; unreadable: string[] }

function storeCopies(store: Store, team: Team, machine: Machine, copies: PulledCopy[], pulled: Pulled): void {
  const ownIds = mapOwnIds(store, copies)
  const { salt, unreadable = {} } = loadState(store)
  const sender = { id: machine.id, isOwnPerson: machine.person === team.person }
  const { removedCount } = pulled
  for (const copy of copies) {
    const name = { agent: copy.agent, sessionId: ownIds.get(joinName(copy)) ?? copy.sessionId }
    const session = copy.body === null ? undefined : readBody(copy, copy.body, machine.name)
    const key = saltKey(salt, `${machine.id} ${joinName(copy)}`)
    delete unreadable[key]
    if (session === null) unreadable[key] = machine.id
    else if (session) pulled.sessionCount += Number(savePulled(store, sender, { ...session, ...name }))
    else pulled.removedCount += Number(removePulled(store, machine.id, name))
  }
  if (pulled.removedCount > removedCount) settleStretches(store)
  updateState(store, { unreadable })
}

/** Brings the index's list of machines up to date, with how far each has been pulled. */
function settleMachines(store: Store, machines: Machine[], ownId: string | undefined): StoredMachine[] {
  const stored = listMachines(store)
  // The server no longer has these as they were pulled: it was restored, or it is another.
  const lostIds = stored
    .filter(
      ({ id, pulledRevision }) => !machines.some((each) => each.id === id && each.revision >= pulledRevision),
    )
    .map(({ id }) => id)
  // An index that was put back from its backup has pulled rows, and no record of how far they go.
  if (stored.length === 0) removeMachines(store)
  else if (lostIds.length > 0) removeMachines(store, lostIds)

  const { pulledUnder, unreadable = {} } = loadState(store)
  const now = { shape: BODY_SHAPE, listId: forgottenListOf(store).id }
  // What an older version could not read, or a list that has since been deleted kept out, is pulled again.
  const isCurrent = pulledUnder?.shape === now.shape && [null, now.listId].includes(pulledUnder.listId)
  const records = machines.map(({ id, position, name, person }) => {
    const earlier = lostIds.includes(id) ? undefined : stored.find((each) => each.id === id)
    // Its folders are named after it.
    const pulledRevision = isCurrent && earlier?.name === name ? earlier.pulledRevision : 0
    const record = { id, position, name, person, isOwn: id === ownId, pulledRevision }
    if (!isDeepStrictEqual(record, earlier)) saveMachine(store, record)
    return record
  })
  const isResumed = (id: string): boolean => records.some((each) => each.id === id && each.pulledRevision > 0)
  updateState(store, {
    pulledUnder: now,
    unreadable: Object.fromEntries(Object.entries(unreadable).filter(([, id]) => isResumed(id))),
  })
  return records
}

/** `onStored` is called whenever the index has changed. */
export async function pull(
  store: Store,
  settings: SyncSettings,
  team: Team,
  onStored: (pulled: Pulled) => void,
): Promise<Pulled> {
  const machines = await team.listMachines()
  const ownId = checkIdentity(store, settings, team, machines)?.id
  const pulled: Pulled = { sessionCount: 0, removedCount: 0, unreadable: [] }
  const stored = listMachines(store)
  const records = inTransaction(store, () => settleMachines(store, machines, ownId))
  if (!isDeepStrictEqual(records, stored)) onStored(pulled)
  for (const [index, record] of records.entries()) {
    const machine = machines[index] as Machine
    while (!record.isOwn && record.pulledRevision < machine.revision) {
      const copies = await team.pull(machine.id, record.pulledRevision)
      record.pulledRevision = copies.at(-1)?.revision ?? machine.revision
      inTransaction(store, () => {
        storeCopies(store, team, machine, copies, pulled)
        saveMachine(store, record)
      })
      onStored(pulled)
    }
  }
  const names = new Map(machines.map(({ id, name }) => [id, name]))
  return {
    ...pulled,
    unreadable: Object.values(loadState(store).unreadable ?? {}).flatMap((id) => names.get(id) ?? []),
  }
}
