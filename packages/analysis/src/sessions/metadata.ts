import type { SessionMetadata } from '@tidemark/transcripts/events'
import type { Transcript } from './rows.ts'
import { foldByKey } from './sightings.ts'

function eitherOf(a: number | null, b: number | null, pick: (a: number, b: number) => number): number | null {
  return a === null || b === null ? (a ?? b) : pick(a, b)
}

/** Two accounts of the same file: a later reading and an earlier one, or two copies. The first is preferred. */
export function mergeMetadata(first: SessionMetadata, other: SessionMetadata): SessionMetadata {
  return {
    hasMainLane: first.hasMainLane || other.hasMainLane,
    cwd: first.cwd ?? other.cwd,
    gitBranch: first.gitBranch ?? other.gitBranch,
    clientVersion: first.clientVersion ?? other.clientVersion,
    parentSessionId: first.parentSessionId ?? other.parentSessionId,
    customTitle: first.customTitle ?? other.customTitle,
    generatedTitle: first.generatedTitle ?? other.generatedTitle,
    startedAtMs: eitherOf(first.startedAtMs, other.startedAtMs, Math.min),
    endedAtMs: eitherOf(first.endedAtMs, other.endedAtMs, Math.max),
    recordCount: Math.max(first.recordCount, other.recordCount),
    bytes: Math.max(first.bytes, other.bytes),
    windowTokens: first.windowTokens ?? other.windowTokens,
    laneLabels: { ...other.laneLabels, ...first.laneLabels },
    hidesRounds: first.hidesRounds ?? other.hidesRounds,
  }
}

/** A compressed copy of a file has the same stem. */
function stemOf(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/\.zst$/i, '')
}

/** Sizes add up over a session's files, with copies of one file counted once. */
export function sessionMetadata(transcripts: Transcript[]): SessionMetadata {
  const files = foldByKey(
    transcripts.map(({ path, metadata }) => ({
      name: metadata.hasMainLane ? '' : stemOf(path),
      metadata,
    })),
    ({ name }) => name,
    (first, copy) => ({ ...first, metadata: mergeMetadata(first.metadata, copy.metadata) }),
  )
  return Array.from(files.values(), ({ metadata }) => metadata).reduce((sum, metadata) => ({
    ...mergeMetadata(sum, metadata),
    recordCount: sum.recordCount + metadata.recordCount,
    bytes: sum.bytes + metadata.bytes,
  }))
}
