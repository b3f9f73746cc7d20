/** The server's status, from its event stream. */

import type { Status } from '@tidemark/contract/pages/status'
import { PAGE_KEY } from '@tidemark/contract/words/sign-in'
import { createStore, useStore } from '../store.ts'
import { API_ROOT, ApiError, getJson } from './client.ts'
import { pageKeys } from './page-keys.ts'
import { noteIndexChanged } from './query-client.ts'

const REFRESH_GAP_MS = 250
/** While many files are being read, each refresh takes time from the indexer. */
const BULK_REFRESH_GAP_MS = 1000
const BULK_COUNT = 20
const RECONNECT_MS = 1000

type Live = { status: Status | null; isLost: boolean; isSignedOut: boolean }

const live = createStore<Live>({ status: null, isLost: false, isSignedOut: false })

/** Requests wait for this, or a page's first answers could not be told from outdated ones. */
export const firstContact = new Promise<void>((resolve) => live.subscribe(resolve))

export function useLive(): Live {
  return useStore(live)
}

/** The zone is known before any answer, since requests wait for the first contact. */
export function serverTimeZone(): string | undefined {
  return live.get().status?.timeZone
}

export function isIndexing({ progress }: Status): boolean {
  return ['starting', 'reading', 'analysing'].includes(progress.phase)
}

/** A first index or the like, as opposed to a few lines appended to a live session. */
export function isBulkIndexing(status: Status): boolean {
  return isIndexing(status) && status.progress.totalCount >= BULK_COUNT
}

/** An event stream does not say why it failed, so an ordinary request finds out. */
async function noteLoss(): Promise<void> {
  live.set({ ...live.get(), isLost: true })
  const isSignedOut = await getJson('status', {}).then(
    () => false,
    (error) => error instanceof ApiError && error.statusCode === 401,
  )
  if (live.get().isLost) live.set({ ...live.get(), isSignedOut })
}

export function followServer(): void {
  let stream: EventSource | undefined
  let retry: number | undefined

  function disconnect(): void {
    stream?.close()
    clearTimeout(retry)
  }

  function connect(): void {
    disconnect()
    // A restarted server may count its revisions from the start again.
    let revision = live.get().status === null && !live.get().isLost ? undefined : Number.NaN
    stream = new EventSource(`${API_ROOT}/events?${PAGE_KEY}=${pageKeys()}`)
    stream.addEventListener('status', (event: MessageEvent<string>) => {
      const status: Status = JSON.parse(event.data)
      live.set({ status, isLost: false, isSignedOut: false })
      if (revision !== undefined && revision !== status.revision) {
        noteIndexChanged(isBulkIndexing(status) ? BULK_REFRESH_GAP_MS : REFRESH_GAP_MS)
      }
      revision = status.revision
      if (document.hidden) disconnect()
    })
    stream.addEventListener('error', () => {
      disconnect()
      void noteLoss()
      retry = window.setTimeout(connect, RECONNECT_MS)
    })
  }

  // A browser allows six connections to a server, so hidden tabs must give theirs up.
  document.addEventListener('visibilitychange', () => (document.hidden ? disconnect() : connect()))
  connect()
}
