/** Takes in what the other machines have pushed. Each batch is stored with its cursor, so a pull can stop anywhere. */
import { inTransaction, type Store } from '@tidemark/store/database'
import {
  adoptPulledSessions,
  listMachines,
  removeMachines,
  removePulled,
  saveMachine,
  savePulled,
} from '@tidemark/store/team'
import { isDeepStrictEqual } from 'node:util'
import { checkIdentity } from './identity.ts'
import { readBody } from './read-body.ts'
import type { SyncSettings } from './settings.ts'
import type { Machine, PulledCopy, Team } from './team.ts'

/** `unreadable` has the machine's name for each copy that was left out. */
export type Pulled = { sessionCount: number; removedCount: number; unreadable: string[] }

function storeCopies(
  store: Store,
  machine: Machine,
  copies: PulledCopy[],
  ownIds: Map<string, string>,
  pulled: Pulled,
): void {
  for (const copy of copies) {
    const name = {
      agent: copy.agent,
      sessionId: ownIds.get(`${copy.agent} ${copy.sessionId}`) ?? copy.sessionId,
    }
    const session = copy.body === null ? undefined : readBody(copy, copy.body, machine.name)
    if (session === null) pulled.unreadable.push(machine.name)
    else if (session) pulled.sessionCount += Number(savePulled(store, machine.id, { ...session, ...name }))
    else pulled.removedCount += Number(removePulled(store, machine.id, name))
  }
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
  // The server no longer has these as they were pulled: it was restored, or it is another.
  const lost = stored.filter(
    ({ id, pulledRevision }) =>
      !machines.some((machine) => machine.id === id && machine.revision >= pulledRevision),
  )
  // An index that was put back from its backup has pulled rows, and no record of how far they go.
  if (stored.length === 0) removeMachines(store)
  else if (lost.length > 0)
    removeMachines(
      store,
      lost.map(({ id }) => id),
    )
  const ownIds = adoptPulledSessions(store)

  const records = machines.map(({ id, position, name, person }) => {
    const earlier = stored.find((each) => each.id === id && !lost.includes(each))
    const record = {
      id,
      position,
      name,
      person,
      isOwn: id === ownId,
      pulledRevision: earlier?.pulledRevision ?? 0,
    }
    if (!isDeepStrictEqual(record, earlier)) saveMachine(store, record)
    return record
  })
  if (!isDeepStrictEqual(records, stored)) onStored(pulled)
  for (const [index, record] of records.entries()) {
    const machine = machines[index] as Machine
    while (!record.isOwn && record.pulledRevision < machine.revision) {
      const copies = await team.pull(machine.id, record.pulledRevision)
      record.pulledRevision = Math.max(record.pulledRevision + 1, copies.at(-1)?.revision ?? machine.revision)
      inTransaction(store, () => {
        storeCopies(store, machine, copies, ownIds, pulled)
        saveMachine(store, record)
      })
      onStored(pulled)
    }
  }
  return pulled
}
