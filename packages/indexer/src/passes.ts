/** Deriving each changed session's results from its stored rows. */

import { createPriceBook, type UserPrices } from '@tidemark/analysis/cost/prices'
import { compareTranscripts } from '@tidemark/analysis/sessions'
import { COUNTS_VERSION, countSession } from '@tidemark/analysis/summary'
import { inTransaction, isStorageFailure, type Store } from '@tidemark/store/database'
import {
  findDirtySessions,
  isPricedWith,
  type Pass,
  type SessionRef,
  saveCounts,
  stampSession,
  updatePrices,
} from '@tidemark/store/derived'
import { loadFinding, PULL_REQUESTS } from '@tidemark/store/findings'
import {
  applyNewHints,
  findFallbackTitle,
  type LoadedSession,
  loadFamily,
  noteSessionError,
  saveCheckout,
} from '@tidemark/store/sightings'
import { hasUnsettledStretches, settleStretches } from '@tidemark/store/upkeep'
import type { Checkout } from '@tidemark/transcripts/events'
import { hashContent } from '@tidemark/transcripts/hash-key'
import { findCheckout } from './find-checkout.ts'

export type Deriver = {
  pass: Pass
  /** The analysis and config versions. A session that was derived with another stamp is derived again. */
  stamp: string
  /** Sees to the sessions whose own rows have not changed, but whose results may have. */
  prepare?: (store: Store) => void
  /** False while another process has yet to do that for these settings. */
  isPrepared?: (store: Store) => boolean
  /** More files are about to be read, so what depends on all sessions waits for a later run. */
  isInterim?: boolean
  /** Such a session stays dirty for a later run. */
  isPostponed?: (sessionKey: number) => boolean
  derive(store: Store, loaded: LoadedSession): void
}

/** The disk is asked until it has had something to say, so that deleting a folder changes nothing. */
function settleCheckout(store: Store, { session, transcripts }: LoadedSession): Checkout | undefined {
  const { cwd } = session.metadata
  const known = transcripts.find(({ metadata }) => metadata.checkout?.cwd === cwd)?.metadata.checkout
  if (known) return known
  const checkout = findCheckout(session.metadata)
  const own = transcripts.find(({ metadata }) => metadata.cwd === cwd)
  if (checkout && own) saveCheckout(store, own.transcriptId, checkout)
  return checkout
}

export function firstPass(userPrices: UserPrices): Deriver {
  const prices = createPriceBook(userPrices)
  const [stamp, priceStamp] = [String(COUNTS_VERSION), hashContent(`${COUNTS_VERSION} ${prices.describe()}`)]
  return {
    pass: 'first',
    stamp,
    isPrepared: (store) => isPricedWith(store, priceStamp),
    prepare(store) {
      updatePrices({ store, prices }, priceStamp, stamp)
      applyNewHints(store)
    },
    derive(store, loaded) {
      const { session, transcripts } = loaded
      const [fullest] = transcripts.filter(({ elsewhere }) => !elsewhere).sort(compareTranscripts)
      const isNamed = (session.metadata.customTitle ?? session.metadata.generatedTitle) !== null
      const fallbackTitle = fullest && !isNamed ? findFallbackTitle(store, fullest) : null
      saveCounts(
        { store, prices },
        loaded,
        countSession(
          session,
          fallbackTitle,
          settleCheckout(store, loaded),
          loadFinding(store, PULL_REQUESTS, loaded.key),
        ),
      )
    },
  }
}

/** How long one transaction runs, and so how long a live session can be kept waiting. */
const SLICE_MS = 200

export function countDirty(store: Store, { pass, stamp }: Deriver): number {
  return findDirtySessions(store, pass, stamp).length
}

/** A change to one session can change what its relatives own, so they are derived together. Returns their keys. */
function deriveFamily(store: Store, deriver: Deriver, session: SessionRef): number[] {
  try {
    return inTransaction(store, () =>
      loadFamily(store, session, { hasItems: deriver.pass === 'second' }).map((member) => {
        deriver.derive(store, member)
        return member.key
      }),
    )
  } catch (error) {
    // One session that analysis cannot cope with must not stop the rest. A full disk has to.
    if (isStorageFailure(error)) throw error
    noteSessionError(store, session.key, `Could not be analysed: ${(error as Error).message}`)
    return [session.key]
  }
}

/** Derives the dirty sessions, a slice at a time. After each slice it yields how many remain. */
export function* runPass(store: Store, deriver: Deriver): Generator<number> {
  const { pass, stamp } = deriver
  deriver.prepare?.(store)
  const due = findDirtySessions(store, pass, stamp).filter(({ key }) => !deriver.isPostponed?.(key))
  const dirty = new Map(due.map((session) => [session.key, session]))
  const isUnsettled = (): boolean => !deriver.isInterim && hasUnsettledStretches(store)
  while (dirty.size > 0 || isUnsettled()) {
    const endMs = performance.now() + SLICE_MS
    inTransaction(store, () => {
      for (const session of dirty.values()) {
        for (const key of deriveFamily(store, deriver, session)) {
          stampSession(store, key, pass, stamp)
          dirty.delete(key)
        }
        if (performance.now() > endMs) break
      }
      if (dirty.size === 0 && isUnsettled()) settleStretches(store)
    })
    yield dirty.size
  }
}
