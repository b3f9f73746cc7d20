/** What a push has to send: the sessions that were read here and differ from what was last sent. */
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import type { Store } from '@tidemark/store/database'
import { loadFinding, PUSHED_DIGEST } from '@tidemark/store/findings'
import { type LoadedSession, loadFamily } from '@tidemark/store/sightings'
import { isDerivedHere, listChangedHere } from '@tidemark/store/team'
import { hashKey } from '@tidemark/transcripts'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { writeBody } from './body.ts'
import { loadRepositories } from './repositories.ts'
import type { SyncSettings } from './settings.ts'
import { loadState } from './state.ts'
import { type Copy, MAX_BODY_BYTES, type SessionName } from './team.ts'
import { listViewRows } from './view-rows.ts'
import { describeSession } from './write-body.ts'

export type Outgoing = SessionName &
  (
    | { kind: 'copy'; key: number; copy: Copy; digest: number }
    | { kind: 'excluded'; key: number }
    | { kind: 'too-large' }
  )

/** Differs whenever the same rows would be sent otherwise. */
export function stampSettings({ exclude, projectNames, userPrices }: SyncSettings): number {
  return hashKey(JSON.stringify([exclude, projectNames, createPriceBook(userPrices).describe()]))
}

function listFolders({ transcripts }: LoadedSession): Set<string> {
  const here = transcripts.filter(({ elsewhere }) => !elsewhere)
  return new Set(
    here.flatMap(({ metadata, requests }) => [metadata, ...requests].flatMap(({ cwd }) => cwd || [])),
  )
}

/** A session that awaits a pass is left for a later push, since deriving it gives it a new revision. */
export function* listOutgoing(store: Store, settings: SyncSettings): Generator<Outgoing> {
  const { salt, identity, pushed } = loadState(store)
  const changed = listChangedHere(store, pushed?.stamp === stampSettings(settings) ? pushed.revision : 0)
  if (changed.length === 0) return
  const repositories = loadRepositories(store, settings, salt)
  const prices = createPriceBook(settings.userPrices)
  for (const ref of changed) {
    const { key, agent } = ref
    const loaded =
      isDerivedHere(store, ref) &&
      loadFamily(store, ref, { hasItems: false }).find((each) => each.key === key)
    if (!loaded || !loaded.isHere) continue
    const name = { agent, sessionId: toOpaqueKey(ref.sessionId) }
    if ([...listFolders(loaded)].some((cwd) => repositories.isExcluded(loaded.session.metadata.cwd, cwd))) {
      yield { ...name, kind: 'excluded', key }
      continue
    }
    const described = describeSession(store, loaded, repositories, salt)
    const body = described && writeBody(described)
    if (body === undefined || Buffer.byteLength(body) > MAX_BODY_BYTES) {
      yield { ...ref, kind: 'too-large' }
      continue
    }
    const copy = { ...name, body, ...listViewRows({ store, prices }, loaded, repositories) }
    const digest = hashKey(JSON.stringify(copy))
    const last = loadFinding(store, PUSHED_DIGEST, key)
    if (last?.digest !== digest || last.machineId !== identity?.id)
      yield { ...name, kind: 'copy', key, copy, digest }
  }
}
