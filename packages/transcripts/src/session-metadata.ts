import type { SessionEvent, SessionMetadata } from './events.ts'
import { namePullRequest } from './remote.ts'

const LABEL_CHARS = 80

export function emptyMetadata(): SessionMetadata {
  return {
    hasMainLane: false,
    cwd: null,
    gitBranch: null,
    clientVersion: null,
    parentSessionId: null,
    customTitle: null,
    generatedTitle: null,
    startedAtMs: null,
    endedAtMs: null,
    recordCount: 0,
    bytes: 0,
    windowTokens: null,
    laneLabels: {},
  }
}

export function noteRecord(metadata: SessionMetadata, atMs: number | null): void {
  metadata.recordCount += 1
  if (atMs === null) return
  metadata.startedAtMs = Math.min(metadata.startedAtMs ?? atMs, atMs)
  metadata.endedAtMs = Math.max(metadata.endedAtMs ?? atMs, atMs)
}

export function linkFolder(metadata: SessionMetadata, folder: string | null, partOf: string | null): void {
  if (folder && partOf && folder !== partOf)
    metadata.folderLinks = { ...metadata.folderLinks, [folder]: partOf }
}

export function linkPullRequest(
  metadata: SessionMetadata,
  written: string | null,
  atMs: number | null,
): void {
  const url = namePullRequest(written)
  if (url) (metadata.pullRequestLinks ??= {})[url] ??= atMs ?? metadata.endedAtMs ?? 0
}

export function shortLabel(text: string): string {
  const firstLine = text.trimStart().split('\n', 1)[0] ?? ''
  if (firstLine.length <= LABEL_CHARS) return firstLine
  // Cut between words: half a secret would no longer be recognised as one.
  return `${firstLine.slice(0, Math.max(0, firstLine.lastIndexOf(' ', LABEL_CHARS)))}…`
}

/** Hands the metadata over. The cursor is stored unmasked, so `holder` keeps none of the user's text. */
export function takeSessionEvent(
  holder: { metadata: SessionMetadata },
  sessionId: string,
  bytes: number,
): SessionEvent {
  const metadata = { ...holder.metadata, bytes }
  holder.metadata = {
    ...holder.metadata,
    customTitle: null,
    generatedTitle: null,
    laneLabels: {},
    echoRecordKeys: undefined,
    pullRequestLinks: undefined,
  }
  return { type: 'session', sessionId, metadata }
}
