/**
 * Purging the index and its copies of the forgotten sessions. The list is saved first, and each file's header gets its
 * revision last, so a purge that is cut short is finished by the next process to write.
 */
import { dirname } from 'node:path'
import {
  inTransaction,
  isOutOfRoom,
  perStore,
  readFileHeader,
  readHeader,
  type Store,
  type StoreLocation,
  writeHeader,
} from '../database/index.ts'
import { clearDerived, noteDerived, type SessionRef } from '../derived/index.ts'
import { loadFamily } from '../sightings/index.ts'
import { listCopies, openCopy, removeDrafts } from './copies.ts'
import { ForgottenList, type SessionName } from './forgotten-list.ts'
import { completeList, deleteListed, holdsManySessions, listPaths } from './purge.ts'
import { clearAllDerived, emptyLog, scrub } from './scrub.ts'
import { settleStretches } from './settle-stretches.ts'

/** The list is read once for each connection, since only the lock's holder changes it. */
export const forgottenListOf = perStore(({ $client }) => new ForgottenList(dirname($client.name)))

export function isForgottenFile(store: Store, path: string): boolean {
  return forgottenListOf(store).has('files', path)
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
  const sessions = completeList(store, list).map((listed) => ({ ...listed, key: listed.sessionKey }))
  list.save()
  inTransaction(store, () => {
    // A relative comes to own the requests that it shared.
    const keys = [...sessions, ...findRelatives(store, sessions)].map(({ key }) => key)
    clearDerived(store, keys)
    deleteListed(store, list)
    // Other sessions' stretches can name a forgotten folder or pull request.
    settleStretches(store)
    for (const key of keys) noteDerived(store, key, 'first')
  })
  scrub(store)
}

function purgeCopy(path: string, location: StoreLocation, list: ForgottenList): void {
  const { copy, close } = openCopy(path, location)
  try {
    // Whoever restores the copy has everything derived again, with no need to find relatives in an old schema.
    clearAllDerived(copy)
    inTransaction(copy, () => deleteListed(copy, list))
    scrub(copy)
    writeHeader(copy, { purgeRevision: list.revision })
  } finally {
    close()
  }
}

/** Purges the copies that the list has changed since. Returns those that could not be, such as a later release's. */
export function purgeCopies(store: Store, location: StoreLocation): string[] {
  const list = forgottenListOf(store)
  if (list.revision === 0) return []
  removeDrafts(location.dataDir)
  return listCopies(location.dataDir).filter((path) => {
    try {
      if (readFileHeader(path)?.purgeRevision !== list.revision) purgeCopy(path, location, list)
      return false
    } catch (error) {
      if (isOutOfRoom(error)) throw error
      return true
    }
  })
}

/** Once the list is deleted its files are new to the index again, but the sessions in a database would count as read. */
function rereadDatabases(store: Store): void {
  const resetting = store.$client.prepare('update files set stamp = null, cursor = null where path = ?')
  for (const path of listPaths(store).filter(holdsManySessions)) resetting.run(path)
}

/**
 * Does nothing unless the list has changed since the index was last purged. Returns whether that is done, which it is
 * not while another program reads the log.
 */
export function purgeIndex(store: Store): boolean {
  const list = forgottenListOf(store)
  if (readHeader(store).purgeRevision === list.revision) return true
  if (list.revision === 0) rereadDatabases(store)
  else {
    eraseFromIndex(store, list)
    if (!emptyLog(store)) return false
  }
  writeHeader(store, { purgeRevision: list.revision })
  return true
}

type ToForget = { sessions: SessionName[]; projectKeys: string[]; roots?: string[] }

/** Once this returns there is no way back: whichever process writes next erases them. */
export function listAsForgotten(store: Store, toForget: ToForget): void {
  const list = forgottenListOf(store)
  for (const session of toForget.sessions) list.addSession(session)
  for (const key of toForget.projectKeys) list.add('projects', key)
  for (const root of toForget.roots ?? []) list.add('roots', root)
  list.revise()
  list.save()
}

/** Purges only the index. Its copies follow with the next backup. */
export function forget(store: Store, toForget: ToForget): void {
  listAsForgotten(store, toForget)
  purgeIndex(store)
}
