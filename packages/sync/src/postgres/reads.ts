/** The server is not trusted to keep to its own constraints, so every answer is checked. */
import { z } from 'zod'
import { type Machine, MAX_BODY_BYTES, MAX_ID_BYTES, type PulledCopy, type SessionName } from '../team.ts'
import type { Query } from './database.ts'

const PAGE_BYTES = 4 * 1024 * 1024
const PAGE_COPIES = 2000

/** The driver gives a `bigint` as text. */
export const Count = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]).pipe(z.int().min(0))
const Id = z.string().max(MAX_ID_BYTES)
const Name = z.string().min(1).max(1000)
const Session = z.object({ agent: Id, sessionId: Id })
export const SessionNames = z.array(Session)

const Machines = z.array(
  z.object({ id: z.guid(), position: Count, name: Name, person: Name, revision: Count, token: Id }),
)
const Page = z.array(Session.extend({ revision: Count, body: z.string().max(MAX_BODY_BYTES).nullable() }))

export async function listMachines(query: Query): Promise<Machine[]> {
  return Machines.parse(
    await query('select id, position, name, person, revision, token from machines order by position'),
  )
}

export async function listOwnSessions(query: Query, machineId?: string): Promise<SessionName[]> {
  return SessionNames.parse(
    await query(
      `select distinct agent, session_id as "sessionId"
      from copies join machines on position = machine
      where person = current_user and body is not null and id = coalesce($1, id)
      order by 1, 2`,
      [machineId],
    ),
  )
}

export async function listForgotten(query: Query): Promise<SessionName[]> {
  return SessionNames.parse(
    await query('select agent, session_id as "sessionId" from forgotten where person = current_user'),
  )
}

export async function pull(query: Query, machineId: string, afterRevision: number): Promise<PulledCopy[]> {
  // A body's length is known without reading it.
  const rows = await query(
    `select agent, session_id as "sessionId", revision, body
    from (
      select *, row_number() over so_far as place, sum(coalesce(octet_length(body), 0)) over so_far as bytes
      from (
        select * from copies
        where machine = (select position from machines where id = $1) and revision > $2
        order by revision limit ${PAGE_COPIES}
      ) following
      window so_far as (order by revision)
    ) sized
    where place = 1 or bytes <= ${PAGE_BYTES}
    order by revision`,
    [machineId, afterRevision],
  )
  // A page that did not advance would be asked for again without end.
  return Page.refine((page) =>
    page.every(({ revision }, index) => revision > (page[index - 1]?.revision ?? afterRevision)),
  ).parse(rows)
}
