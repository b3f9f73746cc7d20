/** Sends this machine's changes, a batch to a transaction. A push that stops midway is finished by the next. */
import { inTransaction, type Store } from '@tidemark/store/database'
import { latestRevision } from '@tidemark/store/derived'
import { PUSHED_DIGEST, removeFinding, saveFinding } from '@tidemark/store/findings'
import { confirmPush, join } from './identity.ts'
import { listOutgoing, type Outgoing, stampSettings } from './outgoing.ts'
import type { SyncSettings } from './settings.ts'
import { loadState, updateState } from './state.ts'
import { type SessionName, SyncError, type Team } from './team.ts'

const BATCH_CHARS = 4_000_000

export type Pushed = { sessionCount: number; withdrawnCount: number; tooLarge: SessionName[] }

type Sendable = Exclude<Outgoing, { kind: 'too-large' }>

async function send(store: Store, settings: SyncSettings, team: Team, batch: Sendable[]): Promise<void> {
  const identity = await join(store, settings, team)
  const copies = batch.flatMap((each) => (each.kind === 'copy' ? each.copy : []))
  const withdrawn = batch.flatMap(({ kind, agent, sessionId }) =>
    kind === 'excluded' ? { agent, sessionId } : [],
  )
  if (!(await team.push(identity.id, identity, copies, withdrawn)))
    throw new SyncError(
      'A copy of this data folder has just synced as the same machine. Sync again, to join as a new one.',
    )
  inTransaction(store, () => {
    confirmPush(store, identity)
    for (const each of batch) {
      if (each.kind === 'excluded') removeFinding(store, PUSHED_DIGEST, each.key)
      else saveFinding(store, PUSHED_DIGEST, each.key, { machineId: identity.id, digest: each.digest }, 0)
    }
  })
}

export async function push(store: Store, settings: SyncSettings, team: Team): Promise<Pushed> {
  const pushed: Pushed = { sessionCount: 0, withdrawnCount: 0, tooLarge: [] }
  const done = { revision: latestRevision(store), stamp: stampSettings(settings) }
  if (loadState(store).identity) await join(store, settings, team)
  let sentNames: Set<string> | undefined
  let [batch, batchChars]: [Sendable[], number] = [[], 0]
  for (const each of listOutgoing(store, settings)) {
    if (each.kind === 'too-large') pushed.tooLarge.push(each)
    else if (each.kind === 'excluded') {
      // Not even the id of a session goes, unless it went before its project was left out.
      sentNames ??= new Set(
        (await team.listOwnSessions()).map(({ agent, sessionId }) => `${agent} ${sessionId}`),
      )
      if (!sentNames.has(`${each.agent} ${each.sessionId}`)) continue
      batch.push(each)
      pushed.withdrawnCount += 1
    } else {
      batch.push(each)
      batchChars += each.copy.body.length
      pushed.sessionCount += 1
    }
    if (batchChars < BATCH_CHARS) continue
    await send(store, settings, team, batch)
    ;[batch, batchChars] = [[], 0]
  }
  if (batch.length > 0) await send(store, settings, team, batch)
  const { revision, stamp } = loadState(store).pushed ?? {}
  if (revision !== done.revision || stamp !== done.stamp) updateState(store, { pushed: done })
  return pushed
}
