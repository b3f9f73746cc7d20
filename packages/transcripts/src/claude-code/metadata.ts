import type { SessionMetadata } from '../events.ts'
import { asObject, asString, type JsonObject } from '../json.ts'
import { linkFolder, linkPullRequest, noteRecord } from '../session-metadata.ts'
import { LARGE_WINDOW_TOKENS } from './limits.ts'

/** `claude -p` is `sdk-cli`. The list of entrypoints is open, and any other is taken to have a person at it. */
const AUTOMATED_ENTRYPOINT = /^(?:sdk-|mcp$|claude-code-github-action$)/

/** Folds what any record says about its session into `metadata`. */
export function noteMetadata(
  metadata: SessionMetadata,
  sessionId: string,
  record: JsonObject,
  atMs: number | null,
): void {
  noteRecord(metadata, atMs)
  // The shell can wander into subfolders; the project is where the session began.
  metadata.cwd ??= asString(record.cwd)
  metadata.gitBranch = asString(record.gitBranch) ?? metadata.gitBranch
  const entrypoint = asString(record.entrypoint)
  // A session that a person has also worked in is theirs.
  if (entrypoint && metadata.isAutomated !== false)
    metadata.isAutomated = AUTOMATED_ENTRYPOINT.test(entrypoint)
  if (record.type === 'worktree-state') {
    const { worktreePath, originalCwd } = asObject(record.worktreeSession)
    linkFolder(metadata, asString(worktreePath), asString(originalCwd))
  }
  if (record.type === 'pr-link') linkPullRequest(metadata, asString(record.prUrl), atMs)
  metadata.clientVersion = asString(record.version) ?? metadata.clientVersion
  if (record.type === 'custom-title')
    metadata.customTitle = asString(record.customTitle) ?? metadata.customTitle
  if (record.type === 'ai-title')
    metadata.generatedTitle = asString(record.aiTitle) ?? metadata.generatedTitle
  if (asString(record.requestedModel)?.endsWith('[1m]')) metadata.windowTokens = LARGE_WINDOW_TOKENS
  // Depending on the client's version, a copied record names its origin in one of three ways.
  const originId =
    asString(asObject(record.forkedFrom).sessionId) ??
    asString(record.requestSessionId) ??
    asString(record.sessionId)
  if (originId !== null && originId !== sessionId) metadata.parentSessionId = originId
}
