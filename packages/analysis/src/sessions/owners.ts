/** Which of the sessions that hold a copy of a request or round owns it. */
import type { SessionMetadata } from '@tidemark/transcripts/events'
import { compareText } from '../lists.ts'

type Claimant = {
  sessionId: string
  metadata: SessionMetadata
  /** The time of each request and round that it holds, by key. */
  timesMs: Map<string, number | null>
}

/** A session with no records of its own is the one that the other was copied from. */
function ownRecordsBeginMs(claimant: Claimant, rival: Claimant): number {
  let beginMs = Infinity
  for (const [key, atMs] of claimant.timesMs) {
    if (!rival.timesMs.has(key)) beginMs = Math.min(beginMs, atMs ?? Number.MAX_VALUE)
  }
  return beginMs === Infinity ? 0 : beginMs
}

function compareClaims(a: Claimant, b: Claimant): number {
  return (
    (a.metadata.startedAtMs ?? Number.MAX_VALUE) - (b.metadata.startedAtMs ?? Number.MAX_VALUE) ||
    ownRecordsBeginMs(a, b) - ownRecordsBeginMs(b, a) ||
    compareText(a.sessionId, b.sessionId)
  )
}

function ancestorsOf(claimant: Claimant, byId: Map<string | null, Claimant>): Set<Claimant> {
  const ancestors = new Set<Claimant>()
  let parent = byId.get(claimant.metadata.parentSessionId)
  for (; parent && !ancestors.has(parent); parent = byId.get(parent.metadata.parentSessionId))
    ancestors.add(parent)
  return ancestors
}

/**
 * The holders of each key, owner first: the recorded parent, else the session that starts first, else the one whose
 * own records begin first, else the lowest id.
 */
export function rankHolders<Holder extends Claimant>(family: Holder[]): Map<string, Holder[]> {
  const byId = new Map<string | null, Claimant>(family.map((claimant) => [claimant.sessionId, claimant]))
  const ancestors = new Map(family.map((claimant) => [claimant, ancestorsOf(claimant, byId)]))
  const holders = new Map<string, Holder[]>()
  for (const claimant of family.toSorted(compareClaims)) {
    for (const key of claimant.timesMs.keys()) {
      const ranked = holders.get(key)
      if (ranked) {
        const descendant = ranked.findIndex((holder) => ancestors.get(holder)?.has(claimant))
        ranked.splice(descendant === -1 ? ranked.length : descendant, 0, claimant)
      } else holders.set(key, [claimant])
    }
  }
  return holders
}
