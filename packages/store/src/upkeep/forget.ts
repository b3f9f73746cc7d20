/**
 * Keeping the index and its copies free of what is on the list. The list is saved first and each file stamped last,
 * so a purge that is cut short is finished by the next process to write.
 */
import { dirname } from 'node:path'
import {
  isOutOfRoom,
  purgeRevisionOf,
  readStamps,
  type Store,
  type StoreLocation,
  setPurgeRevision,
} from '../database/index.ts'
import { clearDerived, noteDerived } from '../derived/index.ts'
import { loadFamily, loadRecordKeys, type SessionRef } from '../sightings/index.ts'
import { listCopies, openCopy, removeDrafts } from './copies.ts'
import { ForgottenList, type SessionName } from './forgotten-list.ts'
import { clearAllDerived, completeList, deleteListed, holdsManySessions, scrub } from './purge.ts'

const lists = new WeakMap<Store, ForgottenList>()

/** Read once for each connection: only the lock's holder changes it. */
export function listOf(store: Store): ForgottenList {
  const list = lists.get(store) ?? new ForgottenList(dirname(store.$client.name))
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

function eraseFromIndex(store: Store, list: ForgottenList): void {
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

function purgeCopy(path: string, location: StoreLocation, list: ForgottenList): void {
  const { copy, close } = openCopy(path, location)
  try {
    copy.$client.transaction(() => deleteListed(copy, list))()
    // Whoever restores it has everything derived again, with no need to find relatives in an old schema.
    clearAllDerived(copy)
    scrub(copy)
    setPurgeRevision(copy, list.revision)
  } finally {
    close()
  }
}

/** Purges the copies that the list has changed since. Returns those that could not be, such as a later release's. */
export function purgeCopies(store: Store, location: StoreLocation): string[] {
  const list = listOf(store)
  if (list.revision === 0) return []
  removeDrafts(location.dataDir)
  return listCopies(location.dataDir).filter((path) => {
    try {
      if (readStamps(path)?.purgeRevision !== list.revision) purgeCopy(path, location, list)
      return false
    } catch (error) {
      if (isOutOfRoom(error)) throw error
      return true
    }
  })
}

/** The list has been deleted. Its files are new to the index again, but a database's sessions count as read. */
function rereadDatabases({ $client }: Store): void {
  const resetting = $client.prepare('update files set stamp = null, cursor = null where path = ?')
  for (const path of $client.prepare<[], string>('select path from files').pluck().all())
    if (holdsManySessions(path)) resetting.run(path)
}

/**
 * Does nothing unless the list has changed since the index was last purged. Returns whether that is done, which it is
 * not while another program reads the log.
 */
export function purgeIndex(store: Store): boolean {
  const list = listOf(store)
  if (purgeRevisionOf(store) === list.revision) return true
  if (list.revision === 0) rereadDatabases(store)
  else {
    eraseFromIndex(store, list)
    // It waits some seconds for readers of the old pages to finish.
    if (store.$client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) return false
  }
  setPurgeRevision(store, list.revision)
  return true
}

type Wanted = { sessions: SessionName[]; projectKeys: string[]; roots?: string[] }

/** Once this returns there is no way back: whichever process writes next erases them. */
export function listAsForgotten(store: Store, wanted: Wanted): void {
  const list = listOf(store)
  for (const session of wanted.sessions) list.addSession(session)
  for (const key of wanted.projectKeys) list.add('projects', key)
  for (const root of wanted.roots ?? []) list.add('roots', root)
  list.revise()
  list.save()
}

/** The copies follow with the next backup. */
export function forget(store: Store, wanted: Wanted): void {
  listAsForgotten(store, wanted)
  purgeIndex(store)
}
