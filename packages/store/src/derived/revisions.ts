/** The record of which sessions' derived rows have changed, for readers that keep an answer. */
import { dataVersion, perStore, type Store } from '../database/index.ts'
import type { revisions } from '../schema/revisions.ts'

type Revision = typeof revisions.$inferSelect

const statements = perStore(({ $client }) => ({
  note: $client.prepare('insert or replace into revisions (session_key, pass) values (?, ?)'),
  latest: $client.prepare<[], number | null>('select max(revision) from revisions').pluck(),
  ofAgent: $client
    .prepare<[string], unknown[]>(
      'select max(revision), count(*) from sessions join revisions on session_key = key where agent = ?',
    )
    .raw(),
  state: $client
    .prepare<[number], unknown[]>(
      `select first_pass_stamp, revision, path, is_gone from sessions
       join transcripts on transcripts.session_key = key join files on files.id = file_id
       left join revisions on revisions.session_key = key and pass = 'first' where key = ?`,
    )
    .raw(),
}))

/** Whatever writes or deletes a session's derived rows calls this in the same transaction. */
export function noteDerived(store: Store, sessionKey: number, pass: Revision['pass']): void {
  statements(store).note.run(sessionKey, pass)
}

/** Rises whenever any session is derived again, or forgotten. */
export function latestRevision(store: Store): number {
  return statements(store).latest.get() ?? 0
}

/** Differs whenever one of the agent's sessions is derived again, or forgotten. */
export function agentState(store: Store, agent: string): unknown {
  return statements(store).ofAgent.get(agent)
}

/** Differs whenever loading the session's own rows may give something else. */
export function sessionState(store: Store, sessionKey: number): unknown {
  const state = statements(store).state.all(sessionKey)
  const awaitsFirstPass = state.some(([stamp]) => stamp === null)
  return awaitsFirstPass ? dataVersion(store) : state
}
