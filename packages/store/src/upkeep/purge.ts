/** Deleting all that one copy of the index holds about forgotten sessions. */
import { basename, dirname } from 'node:path'
import { idRange, listTables, selectColumn, type Store, tablesOf } from '../database/index.ts'
import { isPulledPath, loadRecordKeys } from '../sightings/index.ts'
import type { ForgottenList, SessionName } from './forgotten-list.ts'

/** One session in one file. */
type StoredTranscript = SessionName & {
  transcriptId: number
  sessionKey: number
  path: string
  hasMainLane: number
  cwd: string | null
}

/** True of an agent's database, and of another machine. Any other file is one session's, so nothing in it is ever wanted again. */
export const holdsManySessions = (path: string): boolean =>
  /\.(?:db|sqlite3?)$/i.test(path) || isPulledPath(path)

export function listTranscripts({ $client }: Store): StoredTranscript[] {
  return $client
    .prepare<[], StoredTranscript>(
      `select transcripts.id as transcriptId, sessions.key as sessionKey, sessions.agent, session_id as sessionId, path,
         metadata ->> 'hasMainLane' as hasMainLane, metadata ->> 'cwd' as cwd
       from transcripts join sessions on sessions.key = session_key join files on files.id = file_id`,
    )
    .all()
}

export const listPaths = (store: Store): string[] => selectColumn(store, 'select path from files')

/** The transcripts of the sessions that are on the list, by name or by project, and those of all others. */
function splitTranscripts(store: Store, list: ForgottenList): Record<'listed' | 'kept', StoredTranscript[]> {
  const all = listTranscripts(store)
  const keys = new Set(
    all
      .filter((each) => list.hasSession(each) || list.hasProjectOf(each))
      .map(({ sessionKey }) => sessionKey),
  )
  return {
    listed: all.filter(({ sessionKey }) => keys.has(sessionKey)),
    kept: all.filter(({ sessionKey }) => !keys.has(sessionKey)),
  }
}

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '')

function isInFolderNamedAfterProject({ path, cwd }: StoredTranscript): boolean {
  const projectName = lettersOf(cwd?.split(/[\\/]/).findLast(Boolean) ?? '')
  return projectName !== '' && lettersOf(basename(dirname(path))).endsWith(projectName)
}

/**
 * Adds to the list what would bring its sessions back: their files, and the titles that other files give them. Returns
 * the sessions' transcripts.
 */
export function completeList(store: Store, list: ForgottenList): StoredTranscript[] {
  const { listed, kept } = splitTranscripts(store, list)
  const titledKeys = new Set(selectColumn<number>(store, 'select record_key from title_hints'))
  // Even an empty file's path gives a project's name away, so its folders go whole unless they hold another session.
  const projectFolders = new Set<string>()
  for (const transcript of listed) {
    const { path, transcriptId } = transcript
    list.addSession(transcript)
    if (!holdsManySessions(path)) list.add('files', path)
    if (list.hasProjectOf(transcript) && isInFolderNamedAfterProject(transcript))
      projectFolders.add(dirname(path))
    const recordKeys = loadRecordKeys(store, transcriptId)
    // A title that is written later will name the last record.
    for (const key of recordKeys)
      if (titledKeys.has(key) || key === recordKeys.at(-1)) list.add('titles', String(key))
  }
  for (const { path } of kept) projectFolders.delete(dirname(path))
  for (const path of listPaths(store))
    if (projectFolders.has(dirname(path)) && !holdsManySessions(path)) list.add('files', path)
  return listed
}

const IN_VALUES = 'in (select value from json_each(?))'

/** Call it in a transaction, after clearing what was derived from the sessions. The bytes stay in the file until `scrub`. */
export function deleteListed(store: Store, list: ForgottenList): void {
  const { $client } = store
  $client.function('is_listed', (kind, name) => Number(list.has(kind as 'files' | 'titles', String(name))))
  const run = (statement: string, values: unknown[]): unknown =>
    $client.prepare(statement).run(JSON.stringify(values))
  const { listed } = splitTranscripts(store, list)
  const transcriptIds = listed.map(({ transcriptId }) => transcriptId)
  const sessionKeys = listed.map(({ sessionKey }) => sessionKey)
  const paths = listed.map(({ path }) => path).filter((path) => !holdsManySessions(path))

  const [, lowBits] = idRange(0)
  for (const table of tablesOf(store, 'holders'))
    run(`delete from ${table} where (id & ${lowBits}) ${IN_VALUES}`, transcriptIds)
  for (const table of tablesOf(store, 'sightings')) {
    const deleting = $client.prepare(`delete from ${table} where id between ? and ?`)
    for (const id of transcriptIds) deleting.run(...idRange(id))
  }
  if (listTables(store).includes('plan_readings')) {
    const names = new Set(listed.map(({ agent, sessionId }) => `${agent} ${sessionId}`))
    $client.function('is_listed_session', (agent: string, sessionId: string) =>
      Number(names.has(`${agent} ${sessionId}`) || list.hasSession({ agent, sessionId })),
    )
    $client.exec('delete from plan_readings where is_listed_session(agent, session_id)')
  }
  run(`delete from transcripts where session_key ${IN_VALUES}`, sessionKeys)
  run(`delete from sessions where key ${IN_VALUES}`, sessionKeys)

  const isListedFile = `(path ${IN_VALUES} or is_listed('files', path))`
  run(`delete from files where ${isListedFile} and id not in (select file_id from transcripts)`, paths)
  // A file that is left once held another session too, and its cursor names the latest session's folder.
  run(`update files set cursor = null where ${isListedFile}`, paths)
  const folders = [...new Set(listPaths(store).map(dirname))]
  run(`delete from title_hints where is_listed('titles', record_key) or directory not ${IN_VALUES}`, folders)
}
