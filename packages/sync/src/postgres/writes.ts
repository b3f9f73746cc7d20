/**
 * Whatever changes a machine's copies first locks its row, so its revisions commit in order. Each statement names the
 * person, since row-level security does not hold the tables' owner.
 */
import { z } from 'zod'
import { type Copy, isStorable, isStorableName, type Machine, type SessionName, SyncError } from '../team.ts'
import type { Query } from './database.ts'
import { Count, SessionNames } from './reads.ts'
import { type Entry, insertEntries, toLabel } from './rows.ts'

const LockedMachines = z.array(z.object({ position: Count, revision: Count }))
type LockedMachine = z.infer<typeof LockedMachines>[number]

const NAMES = 'unnest($1::text[], $2::text[])'
const IS_NAMED = `(agent, session_id) in (select * from ${NAMES})`

/** The values for `NAMES`. A name that cannot be stored is in no table. */
function toArrays(sessions: SessionName[]): string[][] {
  const storable = sessions.filter(isStorableName)
  return [storable.map(({ agent }) => agent), storable.map(({ sessionId }) => sessionId)]
}

const idOf = ({ agent, sessionId }: SessionName): string => JSON.stringify([agent, sessionId])

const addPerson = (query: Query): Promise<unknown> =>
  query('insert into people default values on conflict do nothing')

/** Takes the withdrawn copies away, leaving tombstones, and stores the new ones. Each gets a revision of its own. */
async function replaceCopies(
  query: Query,
  { position, revision }: LockedMachine,
  copies: Copy[],
  withdrawn: SessionName[],
): Promise<void> {
  // Only a copy that was here can have been pulled, so no other needs a tombstone.
  const erased = await query(
    `delete from copies where machine = $3 and body is not null and ${IS_NAMED}
    returning agent, session_id as "sessionId"`,
    [...toArrays(withdrawn), position],
  )
  await query(`delete from copies where machine = $3 and ${IS_NAMED}`, [...toArrays(copies), position])
  const tombstones = SessionNames.parse(erased).map((name): Entry => ({ ...name, body: null }))
  const entries = [...new Map([...tombstones, ...copies].map((entry) => [idOf(entry), entry])).values()]
  await insertEntries(query, position, revision, entries)
  await query('update machines set revision = $2 where position = $1', [position, revision + entries.length])
}

export async function renameMachine(query: Query, id: string, name: string): Promise<void> {
  const renamed = await query(
    'update machines set name = $2 where id = $1 and person = current_user returning id',
    [id, toLabel(name)],
  )
  if (renamed.length === 0) throw new SyncError("The team's database has no such machine of this role's.")
}

export async function addMachine(
  query: Query,
  { id, name, token }: Pick<Machine, 'id' | 'name' | 'token'>,
): Promise<void> {
  await addPerson(query)
  await query('insert into machines (id, name, token) values ($1, $2, $3) on conflict (id) do nothing', [
    id,
    toLabel(name),
    token,
  ])
  const own = await query('select from machines where id = $1 and person = current_user', [id])
  if (own.length === 0)
    throw new SyncError('This machine joined the team as another role. Sync as that role.')
}

export async function push(
  query: Query,
  machineId: string,
  { token, nextToken }: { token: string; nextToken: string },
  copies: Copy[],
  withdrawn: SessionName[],
): Promise<boolean> {
  const refused = copies.find((copy) => !isStorable(copy))
  if (refused)
    throw new SyncError(
      `Session ${toLabel(refused.sessionId)} is too large for the team's database, or has an id that it cannot hold.`,
    )
  // Before the machine's row, as in `forget`, or the two could deadlock.
  await query('select from people where person = current_user for key share')
  const [machine] = LockedMachines.parse(
    await query(
      `update machines set token = $3 where id = $1 and token = $2 and person = current_user
      returning position, revision`,
      [machineId, token, nextToken],
    ),
  )
  if (!machine) return false
  const forgotten = await query(
    `select agent, session_id as "sessionId" from forgotten where person = current_user and ${IS_NAMED}`,
    toArrays(copies),
  )
  const barred = new Set(SessionNames.parse(forgotten).map(idOf))
  const allowed = copies.filter((copy) => !barred.has(idOf(copy)))
  await replaceCopies(query, machine, allowed, withdrawn)
  return true
}

export async function forget(query: Query, sessions: SessionName[]): Promise<void> {
  await addPerson(query)
  // A new machine refers to this row, so none can join and push these sessions in the meantime.
  await query('select from people where person = current_user for update')
  const machines = await query(
    'select position, revision from machines where person = current_user order by position for update',
  )
  await query(
    `insert into forgotten (agent, session_id) select * from ${NAMES} on conflict do nothing`,
    toArrays(sessions),
  )
  for (const machine of LockedMachines.parse(machines)) await replaceCopies(query, machine, [], sessions)
}

export async function unforget(query: Query, sessions: SessionName[]): Promise<void> {
  await query(`delete from forgotten where person = current_user and ${IS_NAMED}`, toArrays(sessions))
}
