/** Deleting all that one copy of the index holds about forgotten sessions. */
import { basename, dirname } from 'node:path'
import { idRange, type Store, tablesOf } from '../database/index.ts'
import { clearDerived } from '../derived/index.ts'
import { type ForgottenList, type SessionName } from './forgotten-list.ts'

type Holding = SessionName & {
  transcriptId: number
  sessionKey: number
  path: string
  hasMainLane: number
  cwd: string | null
}

/** Any other file is one session's, so nothing in it is ever wanted again. */
export const holdsManySessions = (path: string): boolean => /\.(?:db|sqlite3?)$/i.test(path)

export function listTranscripts({ $client }: Store): Holding[] {
  return $client
    .prepare<[], Holding>(
      `select transcripts.id as transcriptId, sessions.key as sessionKey, sessions.agent, session_id as sessionId, path,
         metadata ->> 'hasMainLane' as hasMainLane, metadata ->> 'cwd' as cwd
       from transcripts join sessions on sessions.key = session_key join files on files.id = file_id`,
    )
    .all()
}

const isOfProject = (list: ForgottenList, { hasMainLane, cwd }: Holding): boolean =>
  list.hasProjectOf({ hasMainLane: hasMainLane === 1, cwd })

const squeeze = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '')

/** Folders that an agent named after a forgotten project, and that hold no other session. Even an empty file's path tells. */
function findProjectDirectories(list: ForgottenList, doomed: Holding[], kept: Holding[]): Set<string> {
  const directories = new Set<string>()
  for (const holding of doomed.filter((each) => isOfProject(list, each))) {
    const projectName = squeeze(holding.cwd?.split(/[\\/]/).findLast(Boolean) ?? '')
    const directory = dirname(holding.path)
    if (projectName !== '' && squeeze(basename(directory)).endsWith(projectName)) directories.add(directory)
  }
  for (const { path } of kept) directories.delete(dirname(path))
  return directories
}

/** Adds to the list what would bring its sessions back: their files, and the titles that other files give them. */
export function completeList(
  store: Store,
  list: ForgottenList,
  titledRecordsOf: (transcriptId: number) => number[],
): Holding[] {
  const holdings = listTranscripts(store)
  for (const holding of holdings) if (isOfProject(list, holding)) list.addSession(holding)
  const doomed = holdings.filter((holding) => list.hasSession(holding))
  const kept = holdings.filter((holding) => !list.hasSession(holding))
  for (const { path, transcriptId } of doomed) {
    if (!holdsManySessions(path)) list.add('files', path)
    for (const recordKey of titledRecordsOf(transcriptId)) list.add('titles', String(recordKey))
  }
  const directories = findProjectDirectories(list, doomed, kept)
  for (const path of store.$client.prepare<[], string>('select path from files').pluck().all())
    if (directories.has(dirname(path)) && !holdsManySessions(path)) list.add('files', path)
  return doomed
}

export function clearAllDerived(store: Store): void {
  const keys = store.$client.prepare<[], number>('select key from sessions').pluck().all()
  store.$client.transaction(() => clearDerived(store, keys))()
}

function deleteSightings(store: Store, transcriptIds: number[]): void {
  const [, lastPosition] = idRange(0)
  for (const table of tablesOf(store, 'holders')) {
    store.$client
      .prepare(`delete from ${table} where (id & ${lastPosition}) in (select value from json_each(?))`)
      .run(JSON.stringify(transcriptIds))
  }
  for (const table of tablesOf(store, 'sightings')) {
    const deleting = store.$client.prepare(`delete from ${table} where id between ? and ?`)
    for (const id of transcriptIds) deleting.run(...idRange(id))
  }
}

/** Within a transaction. The bytes stay in the file until `scrub`. */
export function deleteListed(store: Store, list: ForgottenList): void {
  const { $client } = store
  $client.function('is_listed', (kind, name) => Number(list.has(kind as 'files' | 'titles', String(name))))
  const holdings = listTranscripts(store)
  const isListed = (holding: Holding): boolean => list.hasSession(holding) || isOfProject(list, holding)
  const keys = new Set(holdings.filter(isListed).map(({ sessionKey }) => sessionKey))
  const doomed = holdings.filter(({ sessionKey }) => keys.has(sessionKey))
  clearDerived(store, [...keys])
  deleteSightings(
    store,
    doomed.map(({ transcriptId }) => transcriptId),
  )
  const among = 'in (select value from json_each(?))'
  $client.prepare(`delete from transcripts where session_key ${among}`).run(JSON.stringify([...keys]))
  $client.prepare(`delete from sessions where key ${among}`).run(JSON.stringify([...keys]))

  const paths = JSON.stringify(doomed.map(({ path }) => path).filter((path) => !holdsManySessions(path)))
  const isSpent = `(path ${among} or is_listed('files', path))`
  $client
    .prepare(`delete from files where ${isSpent} and id not in (select file_id from transcripts)`)
    .run(paths)
  // The file once held another session too. A cursor names the latest one's folder.
  $client.prepare(`update files set cursor = null where ${isSpent}`).run(paths)

  const directories = new Set(
    $client.prepare<[], string>('select path from files').pluck().all().map(dirname),
  )
  $client
    .prepare(`delete from title_hints where is_listed('titles', record_key) or directory not ${among}`)
    .run(JSON.stringify([...directories]))
}

/** Rewrites the file, since deleted rows linger in free pages, in the gaps of used ones, and in the search's segments. */
export function scrub(store: Store): void {
  for (const table of tablesOf(store, 'search'))
    store.$client.exec(`insert into ${table} (${table}) values ('optimize')`)
  const tempStore = Number(store.$client.pragma('temp_store', { simple: true }))
  // A change of `temp_store` drops the connection's own triggers.
  const triggers = store.$client
    .prepare<[], string>("select sql from sqlite_temp_schema where type = 'trigger'")
    .pluck()
    .all()
  try {
    // The draft is as large as the index.
    store.$client.exec('pragma temp_store = FILE; vacuum')
  } finally {
    store.$client.pragma(`temp_store = ${tempStore}`)
    for (const trigger of triggers)
      store.$client.exec(trigger.replace('CREATE TRIGGER', 'create temp trigger if not exists'))
  }
}
