/** The dashboard's syncing. It shares the indexer's thread and connection, and waits for the network between writes. */
import { setTimeout as sleep } from 'node:timers/promises'
import { explainFailure, noteFailure, type Store } from '@tidemark/store/database'
import { folderOf, isOpen, listChangedHere } from '@tidemark/store/team'
import { hasAgreed } from './consent.ts'
import { passOnForgetting } from './forgetting.ts'
import { connect } from './postgres/index.ts'
import { pull } from './pull.ts'
import { push } from './push.ts'
import type { SyncSettings } from './settings.ts'
import { describeLeftOut } from './words.ts'

const MIN_PAUSE_MS = 10_000
const MAX_PAUSE_MS = 300_000
/** A large live session is sent whole each time, so the pause grows with the time that takes. */
const PAUSE_FACTOR = 20

/** `onSynced` gets what the user should know of each attempt, or null if all went well. */
export type SyncListener = { onStored(): void; onSynced(problem: string | null): void }

async function syncOnce(
  store: Store,
  settings: SyncSettings,
  listener: SyncListener,
): Promise<string | null> {
  const team = await connect(settings.url)
  try {
    const pulled = await pull(store, settings, team, () => listener.onStored())
    const erased = await passOnForgetting(store, team)
    const isPushing = team.canWrite && hasAgreed(store, settings, team)
    const leftOut = describeLeftOut(pulled, erased, isPushing ? await push(store, settings, team) : null)
    if (leftOut !== null || isPushing || !team.canWrite || listChangedHere(store, 0).length === 0)
      return leftOut
    return 'This machine only pulls so far. Run "tidemark sync" once, to see what it would send and agree.'
  } finally {
    await team.close()
  }
}

/** Ends once the index is closed. */
export async function keepSynced(
  store: Store,
  settings: SyncSettings,
  listener: SyncListener,
): Promise<void> {
  while (isOpen(store)) {
    const startMs = performance.now()
    const problem = await syncOnce(store, settings, listener).catch((error: unknown) => {
      noteFailure(folderOf(store), error)
      return explainFailure(folderOf(store), error)
    })
    if (isOpen(store)) listener.onSynced(problem)
    const pauseMs = Math.min(
      MAX_PAUSE_MS,
      Math.max(MIN_PAUSE_MS, PAUSE_FACTOR * (performance.now() - startMs)),
    )
    await sleep(problem === null ? pauseMs : MIN_PAUSE_MS, undefined, { ref: false })
  }
}
