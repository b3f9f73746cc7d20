/** For a session whose text is on another machine: what that machine found in it. */
import { findBasis } from '@tidemark/analysis/sessions'
import { readStored, type Store } from '@tidemark/store/database'
import type { SharedFigures } from '@tidemark/store/findings'
import { type LoadedSession, loadPulledRow } from '@tidemark/store/sightings'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import type { Found } from './found-in-text.ts'

/** `inText` goes by whatever part of the text this machine has. */
export function takeSharedFigures(store: Store, loaded: LoadedSession, inText: Found): Found {
  const { session, fullerElsewhere } = loaded
  const [stored] = (fullerElsewhere ?? []).flatMap(
    ({ transcriptId }) => loadPulledRow(store, transcriptId)?.figures ?? [],
  )
  const figures = readStored((): SharedFigures | null => JSON.parse(stored ?? 'null')) ?? undefined
  // Until that machine has seen a fork's parent, what it says of the whole session would count the shared part twice.
  const whole = figures?.basis.join() === findBasis(session).join() ? figures : undefined

  const lanes = new Map(session.lanes.map((lane) => [toOpaqueKey(lane.lane), lane]))
  const inLanes = <Row extends { lane: string }>(rows: Row[]): Row[] =>
    rows.flatMap((row) => (lanes.has(row.lane) ? { ...row, lane: lanes.get(row.lane)?.lane ?? '' } : []))
  const isOwnRound = ({ lane, roundNumber }: { lane: string; roundNumber: number }): boolean =>
    lanes.get(lane)?.rounds[roundNumber - 1]?.isInherited === false
  const causes = new Map(
    inLanes(figures?.rebuilds ?? []).map(({ lane, requestIndex, cause }) => [
      `${requestIndex} ${lane}`,
      cause,
    ]),
  )
  return {
    outcome: () =>
      whole && {
        outcome: whole.outcome,
        evidence: [],
        marks: inLanes(whole.marks).map((mark) => ({ ...mark, entryIndex: 0, label: null })),
      },
    aftermaths: () => figures && inLanes(figures.aftermaths),
    pullRequests: () => inLanes(figures?.pullRequests ?? []),
    rebuilds: () =>
      inText.rebuilds().map((rebuild) => ({
        ...rebuild,
        cause: causes.get(`${rebuild.requestIndex} ${rebuild.lane}`) ?? rebuild.cause,
      })),
    calls: () =>
      whole && {
        ...whole.calls,
        contextTokens: Uint32Array.from(whole.calls.contextTokens),
        flags: Uint8Array.from(whole.calls.flags),
      },
    chainClues: () => figures?.chainClues,
    carryTable: () =>
      whole && {
        models: whole.carryTable.models,
        values: new DataView(new Uint8Array(Buffer.from(whole.carryTable.values, 'base64')).buffer),
      },
    examples: () => undefined,
    standing: () => whole && { tokens: whole.standingTokens, used: [], piecesJson: '[]' },
    factRows: inText.factRows,
    survival: () => figures && inLanes(figures.survival.filter(isOwnRound)),
  }
}
