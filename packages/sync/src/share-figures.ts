/** The second pass's findings as other machines get them. `Body` then drops every field that is not meant to leave. */
import type { ChainClues } from '@tidemark/analysis/compare'
import { findBasis } from '@tidemark/analysis/sessions'
import type { Store } from '@tidemark/store/database'
import {
  AFTERMATHS,
  CALLS,
  CARRY_TABLE,
  CHAIN_CLUES,
  type Finding,
  loadFinding,
  MARKS,
  PULL_REQUESTS,
  type SharedFigures,
  STANDING,
  SURVIVAL,
} from '@tidemark/store/findings'
import { queryRebuildCauses } from '@tidemark/store/queries'
import { findSession, type LoadedSession } from '@tidemark/store/sightings'
import { READERS } from '@tidemark/transcripts'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { saltKey } from './state.ts'

/** What a prompt names may be a secret that only looks like a session's id. */
export const isSessionId = (store: Store, id: string): boolean =>
  READERS.some(({ agent }) => findSession(store, agent, id))

export function listUnknownIds(store: Store, sessionKey: number): string[] {
  const { namedIds = [], namedTranscriptId = [] } = loadFinding(store, CHAIN_CLUES, sessionKey)?.opening ?? {}
  return namedIds.concat(namedTranscriptId).filter((id) => !isSessionId(store, id))
}

/** Files, plans and notes link only one machine's sessions, so their keys can be salted. */
function hideClues(store: Store, { opening = {}, legacy = {} }: ChainClues, salt: string): ChainClues {
  const hide = (name: string): string => saltKey(salt, name)
  const hideFile = (key: number): number => Number.parseInt(hide(String(key)).slice(0, 13), 16)
  const hideId = (id: string): string => (isSessionId(store, id) ? toOpaqueKey(id) : hide(id))
  const { cleared, plan, namedIds, namedTranscriptId, noteName } = opening
  return {
    opening: {
      cleared: cleared && { fileKeys: cleared.fileKeys.map(hideFile) },
      plan: plan && { planId: plan.planId && hide(plan.planId) },
      namedIds: namedIds?.map(hideId),
      namedTranscriptId: namedTranscriptId && hideId(namedTranscriptId),
      noteName: noteName && hide(noteName),
    },
    legacy: {
      fileKeys: legacy.fileKeys?.map(hideFile),
      planIds: legacy.planIds?.map(hide),
      noteNames: legacy.noteNames?.map(hide),
    },
  }
}

const hideLanes = <Row extends { lane: string }>(rows: Row[] = []): Row[] =>
  rows.map((row) => ({ ...row, lane: toOpaqueKey(row.lane) }))

/** Null where another machine has more of the session's text, or the second pass failed. */
export function shareFigures(store: Store, loaded: LoadedSession, salt: string): SharedFigures | null {
  const { key, session, fullerElsewhere } = loaded
  const load = <Value>(finding: Finding<Value>): Value | undefined => loadFinding(store, finding, key)
  const [placed, calls, carryTable] = [load(MARKS), load(CALLS), load(CARRY_TABLE)]
  if (fullerElsewhere || !placed || !calls || !carryTable) return null
  const { buffer, byteOffset, byteLength } = carryTable.values
  return {
    basis: findBasis(session),
    outcome: placed.outcome,
    marks: hideLanes(placed.marks),
    calls: { ...calls, contextTokens: [...calls.contextTokens], flags: [...calls.flags] },
    chainClues: hideClues(store, load(CHAIN_CLUES) ?? {}, salt),
    carryTable: { ...carryTable, values: Buffer.from(buffer, byteOffset, byteLength).toString('base64') },
    standingTokens: load(STANDING)?.tokens ?? null,
    aftermaths: hideLanes(load(AFTERMATHS)),
    survival: hideLanes(load(SURVIVAL)),
    rebuilds: hideLanes(queryRebuildCauses(store, key)),
    pullRequests: hideLanes(load(PULL_REQUESTS)),
  }
}
