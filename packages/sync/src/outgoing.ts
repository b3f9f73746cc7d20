/** What a push has to send: the sessions that were read here and differ from what was last sent. */
import { createPriceBook, type PriceBook } from '@tidemark/analysis/cost/prices'
import { isStorageFailure, type Store } from '@tidemark/store/database'
import { latestRevision, type SessionRef } from '@tidemark/store/derived'
import { LAST_PUSH, loadFinding } from '@tidemark/store/findings'
import { type LoadedSession, loadFamily } from '@tidemark/store/sightings'
import { isDerivedHere, listChangedHere } from '@tidemark/store/team'
import { hashKey } from '@tidemark/transcripts'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { isWithinBodyLimits, writeBody } from './body.ts'
import { loadRepositories, type Repositories } from './repositories.ts'
import type { SyncSettings } from './settings.ts'
import { listUnknownIds } from './share-figures.ts'
import { loadState, type SyncState } from './state.ts'
import type { Copy } from './team.ts'
import { listViewRows } from './view-rows.ts'
import { describeSession } from './write-body.ts'

export type OutgoingCopy = { kind: 'copy'; key: number; copy: Copy; digest: number; unknownIds: string[] }
export type Outgoing = OutgoingCopy | { kind: 'excluded' | 'too-large'; key: number }

/** The sessions to look at, and what to remember once they are sent. */
type Plan = {
  machineId: string | undefined
  sessions: SessionRef[]
  /** Loaded only if there are any. */
  repositories?: Repositories
  done: NonNullable<SyncState['pushed']>
}

/** `machineId` is undefined for a machine that has yet to join. */
export function planPush(store: Store, settings: SyncSettings, machineId: string | undefined): Plan {
  const { exclude, projectNames, userPrices } = settings
  const stamp = hashKey(JSON.stringify([exclude, projectNames, createPriceBook(userPrices).describe()]))
  const { salt, pushed } = loadState(store)
  const last = machineId !== undefined && pushed?.stamp === stamp ? pushed : undefined
  const changed = listChangedHere(store, last?.revision ?? 0)
  const done = { revision: latestRevision(store), stamp, folders: last?.folders ?? {} }
  if (changed.length === 0) return { machineId, sessions: [], done }
  const repositories = loadRepositories(store, settings, salt)
  const folders = repositories.stampFolders()
  // A new session can show that an earlier one's folder is a repository, or one to leave out.
  const isOutdated = Object.entries(folders).some(([key, now]) =>
    last && key in last.folders ? last.folders[key] !== now : now === null,
  )
  const sessions = last && isOutdated ? listChangedHere(store, 0) : changed
  return { machineId, sessions, repositories, done: { ...done, folders } }
}

function listFolders({ transcripts }: LoadedSession): Set<string> {
  const here = transcripts.filter(({ elsewhere }) => !elsewhere)
  return new Set(
    here.flatMap(({ metadata, requests }) => [metadata, ...requests].flatMap(({ cwd }) => cwd || [])),
  )
}

/** Undefined for a session that analysis cannot cope with, which Sources lists. */
function load(store: Store, ref: SessionRef): LoadedSession | undefined {
  try {
    return loadFamily(store, ref, { hasItems: false }).find(({ key }) => key === ref.key)
  } catch (error) {
    if (isStorageFailure(error)) throw error
    return undefined
  }
}

function describe(
  store: Store,
  prices: PriceBook,
  loaded: LoadedSession,
  repositories: Repositories,
): Outgoing {
  const { key, agent, sessionId, session } = loaded
  if ([...listFolders(loaded)].some((cwd) => repositories.isExcluded(session.metadata.cwd, cwd)))
    return { kind: 'excluded', key }
  const described = describeSession(store, loaded, repositories)
  const body = described && writeBody(described)
  if (body === undefined || !isWithinBodyLimits(body)) return { kind: 'too-large', key }
  const rows = listViewRows({ store, prices }, loaded, repositories)
  const copy = { agent, sessionId: toOpaqueKey(sessionId), body, ...rows }
  return {
    kind: 'copy',
    key,
    copy,
    digest: hashKey(JSON.stringify(copy)),
    unknownIds: listUnknownIds(store, key),
  }
}

/** A session that awaits a pass is left for a later push, since deriving it gives it a new revision. */
export function* listOutgoing(store: Store, settings: SyncSettings, plan: Plan): Generator<Outgoing> {
  if (!plan.repositories) return
  const prices = createPriceBook(settings.userPrices)
  for (const ref of plan.sessions) {
    const last = loadFinding(store, LAST_PUSH, ref.key)
    const loaded = last?.kind !== 'barred' && isDerivedHere(store, ref) && load(store, ref)
    if (!loaded || !loaded.isHere) continue
    const each = describe(store, prices, loaded, plan.repositories)
    const isSent = last?.kind === 'sent' && last.machineId === plan.machineId
    if (!isSent || each.kind !== 'copy' || each.digest !== last.digest) yield each
  }
}
