/** A session's outcome, with what led to it placed in its lanes for the session page. */

import type { Evidence, Mark } from '@tidemark/contract/pages/session'
import type { Outcome } from '@tidemark/contract/v1/enums'
import type { LaneItem, Session } from '../sessions/index.ts'
import type { SessionOutcome } from './judge-session.ts'

type Place = { lane: string; entryIndex: number; requestsBefore: number }

export type PlacedMark = Mark & { lane: string }
export type PlacedOutcome = { outcome: Outcome; evidence: Evidence[]; marks: PlacedMark[] }

export function placeOutcome(
  { lanes }: Session,
  { outcome, evidence, commits, failures }: SessionOutcome,
): PlacedOutcome {
  const entryIndexes = new Map(
    lanes.flatMap(({ entries }) => entries.map((entry, index) => [entry, index] as const)),
  )
  const placeOf = (item: LaneItem): Place => ({
    lane: item.lane,
    entryIndex: entryIndexes.get(item) ?? 0,
    requestsBefore: item.requestsBefore,
  })
  const marksOf = (
    kind: PlacedMark['kind'],
    found: { item: LaneItem; label: string | null }[],
  ): PlacedMark[] => found.map(({ item, label }) => ({ ...placeOf(item), kind, label }))
  const microcompactions = [...entryIndexes.keys()].flatMap((item) =>
    item.type === 'item' && item.kind === 'microcompaction' ? [{ item, label: null }] : [],
  )
  return {
    outcome,
    evidence: evidence.map(({ item, rung, label }) => ({ ...placeOf(item), rung, label })),
    marks: [
      ...marksOf('commit', commits),
      ...marksOf('failure', failures),
      ...marksOf('microcompaction', microcompactions),
    ].sort((a, b) => a.entryIndex - b.entryIndex),
  }
}
