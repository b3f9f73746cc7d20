/**
 * Keeping the index and its backups free of what is on the list. The list is saved first and the index stamped last,
 * so a purge that is cut short is finished by the next process to write.
 */
import { utimesSync } from 'node:fs'
import { dirname } from 'node:path'
import { listBackups, removeUnfinishedBackup } from './backups.ts'
import { type Store, withConnection } from './connection.ts'
import { Forgotten, nameOf, type SessionName } from './forgotten.ts'
import { loadFamily, type SessionRef } from './load-session.ts'
import { clearDerived, completeList, deleteListed, holdsManySessions, scrub } from './purge.ts'
import { noteDerived } from './revisions.ts'
import { loadRecordKeys } from './transcript-rows.ts'

/** What a purge could not clean, and may still hold forgotten text. */
export type Leftovers = { backups: string[]; isLogKept: boolean }

const lists = new WeakMap<Store, Forgotten>()

/** Read once for each connection: only the lock's holder changes it. */
export function listOf(store: Store): Forgotten {
  const list = lists.get(store) ?? new Forgotten(dirname(store.$client.name))
  lists.set(store, list)
  return list
}

export function isForgottenFile(store: Store, path: string): boolean {
  return listOf(store).has('files', path)
}

/** Other sessions that hold a copy of some of these sessions' requests or rounds. */
export function findRelatives(store: Store, sessions: SessionRef[]): SessionRef[] {
  const found = new Map<number, SessionRef>()
  for (const session of sessions) {
    if (found.has(session.key)) continue
    for (const { key, agent, sessionId } of loadFamily(store, session, { hasItems: false }))
      found.set(key, { key, agent, sessionId })
  }
  for (const { key } of sessions) found.delete(key)
  return [...found.values()]
}

function purgeIndex(store: Store, list: Forgotten): void {
  const { $client } = store
  const titled = new Set($client.prepare('select record_key from title_hints').pluck().all())
  const doomed = completeList(store, list, (transcriptId) => {
    const keys = loadRecordKeys(store, transcriptId)
    // A title that is written later will name the last record.
    return keys.filter((key, index) => titled.has(key) || index === keys.length - 1)
  })
  list.save()
  const sessions = doomed.map(({ sessionKey: key, agent, sessionId }) => ({ key, agent, sessionId }))
  $client.transaction(() => {
    const relativeKeys = findRelatives(store, sessions).map(({ key }) => key)
    clearDerived(store, relativeKeys)
    deleteListed(store, list)
    for (const key of [...relativeKeys, ...sessions.map((session) => session.key)])
      noteDerived(store, key, 'first')
  })()
  scrub(store)
}

/** Returns the backups that could not be purged. */
function purgeBackups(dataDir: string, list: Forgotten): string[] {
  removeUnfinishedBackup(dataDir)
  return listBackups(dataDir).flatMap(({ path, atMs }) => {
    try {
      withConnection(path, 'write', (backup) => {
        backup.$client.transaction(() => {
          deleteListed(backup, list)
          // Whoever restores it has everything derived again, with no need to find relatives in an old schema.
          clearDerived(backup, backup.$client.prepare<[], number>('select key from sessions').pluck().all())
        })()
        scrub(backup)
      })
      return []
    } catch {
      return [path]
    } finally {
      utimesSync(path, new Date(), new Date(atMs))
    }
  })
}

/** The list has been deleted. Its files are new to the index again, but a database's sessions count as read. */
function rereadDatabases({ $client }: Store): void {
  const resetting = $client.prepare('update files set stamp = null, cursor = null where path = ?')
  for (const path of $client.prepare<[], string>('select path from files').pluck().all())
    if (holdsManySessions(path)) resetting.run(path)
}

/** Does nothing unless the list has changed since this index was last purged. */
export function applyList(store: Store): Leftovers {
  const { $client } = store
  const list = listOf(store)
  const leftovers: Leftovers = { backups: [], isLogKept: false }
  if ($client.pragma('user_version', { simple: true }) === list.revision) return leftovers
  if (list.revision === 0) rereadDatabases(store)
  else {
    purgeIndex(store, list)
    leftovers.backups = purgeBackups(dirname($client.name), list)
    // It waits some seconds for readers of the old pages to finish.
    leftovers.isLogKept = $client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0
  }
  if (!leftovers.isLogKept) $client.pragma(`user_version = ${list.revision}`)
  return leftovers
}

export function forget(store: Store, wanted: { sessions: SessionName[]; projectKeys: string[] }): Leftovers {
  const list = listOf(store)
  for (const session of wanted.sessions) list.add('sessions', nameOf(session))
  for (const key of wanted.projectKeys) list.add('projects', key)
  list.revise()
  list.save()
  return applyList(store)
}
