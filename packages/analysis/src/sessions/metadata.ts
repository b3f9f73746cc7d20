import type { SessionMetadata } from '@tidemark/transcripts/events'
import type { Transcript } from './rows.ts'
import { foldByKey, largerOf, smallerOf } from './sightings.ts'

type Links = SessionMetadata['pullRequestLinks']

function mergeLinks(first: Links, other: Links): Links {
  if (!first || !other) return first ?? other
  const earliest = Object.entries(first).map(([url, atMs]) => [url, Math.min(atMs, other[url] ?? atMs)])
  return { ...other, ...Object.fromEntries(earliest) }
}

/** Two accounts of the same file: a later reading and an earlier one, or two copies. The first is preferred. */
export function mergeMetadata(first: SessionMetadata, other: SessionMetadata): SessionMetadata {
  return {
    hasMainLane: first.hasMainLane || other.hasMainLane,
    cwd: first.cwd ?? other.cwd,
    gitBranch: first.gitBranch ?? other.gitBranch,
    // A subagent may work in another repository.
    remote: first.remote ?? ((first.cwd ?? other.cwd) === other.cwd ? other.remote : undefined),
    folderLinks: (first.folderLinks ?? other.folderLinks) && { ...other.folderLinks, ...first.folderLinks },
    pullRequestLinks: mergeLinks(first.pullRequestLinks, other.pullRequestLinks),
    checkout: first.checkout ?? other.checkout,
    isAutomated: (first.isAutomated ?? other.isAutomated) && (other.isAutomated ?? true),
    clientVersion: first.clientVersion ?? other.clientVersion,
    parentSessionId: first.parentSessionId ?? other.parentSessionId,
    customTitle: first.customTitle ?? other.customTitle,
    generatedTitle: first.generatedTitle ?? other.generatedTitle,
    startedAtMs: smallerOf(first.startedAtMs, other.startedAtMs),
    endedAtMs: largerOf(first.endedAtMs, other.endedAtMs),
    recordCount: Math.max(first.recordCount, other.recordCount),
    bytes: Math.max(first.bytes, other.bytes),
    windowTokens: first.windowTokens ?? other.windowTokens,
    laneLabels: { ...other.laneLabels, ...first.laneLabels },
    hidesBranchChanges: first.hidesBranchChanges ?? other.hidesBranchChanges,
    hidesRounds: first.hidesRounds ?? other.hidesRounds,
    writtenByMs: largerOf(first.writtenByMs ?? null, other.writtenByMs ?? null) ?? undefined,
    echoRecordKeys:
      first.echoRecordKeys && other.echoRecordKeys
        ? [...new Set([...other.echoRecordKeys, ...first.echoRecordKeys])]
        : (first.echoRecordKeys ?? other.echoRecordKeys),
  }
}

/** A compressed copy of a file has the same stem. */
export function stemOf(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').replace(/\.zst$/i, '')
}

/** Sizes add up over a session's files, with copies of one file counted once. */
export function sessionMetadata(transcripts: Transcript[]): SessionMetadata {
  const files = foldByKey(
    transcripts,
    ({ path, metadata }) => (metadata.hasMainLane ? '' : stemOf(path)),
    (first, copy) => ({ ...first, metadata: mergeMetadata(first.metadata, copy.metadata) }),
  )
  return Array.from(files.values(), ({ metadata }) => metadata).reduce((sum, metadata) => ({
    ...mergeMetadata(sum, metadata),
    recordCount: sum.recordCount + metadata.recordCount,
    bytes: sum.bytes + metadata.bytes,
  }))
}
