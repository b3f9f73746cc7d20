/** The entry of the context saver's bundle. It works from the transcript, with no index, and masks as the index does. */
import { existsSync } from 'node:fs'
import { knowLane } from '@tidemark/analysis/facts'
import { findAtRisk, writeFocus } from '@tidemark/analysis/handoff'
import type { UserCommands } from '@tidemark/analysis/outcomes'
import { MAIN_LANE, resolveFamily } from '@tidemark/analysis/sessions'
import { toRows } from '@tidemark/indexer/to-rows'
import { unpackItems, unpackRequests } from '@tidemark/store/packed-rows'
import { readTranscriptEnd } from '@tidemark/transcripts/claude-code/follow'
import type { LiveSession } from '@tidemark/transcripts/claude-code/hook-call'
import { saveHandoff } from './context-file.ts'
import { withRestorations, writeRestoration } from './restoration.ts'

export type LiveContext = {
  /** Resolves to the file's path. */
  saveHandoff(): Promise<string>
  writeFocus(): string
  writeRestoration(summary: string, contextPath: string | null): string | null
}

/** The agent waits for the hook, so of a longer transcript only the end is read. */
const MAX_READ_BYTES = 100_000_000

/** Null until the session has had a reply. */
export async function openContext(
  live: LiveSession,
  userCommands: UserCommands,
): Promise<LiveContext | null> {
  const path = live.transcriptPath
  if (!existsSync(path)) return null
  const events = readTranscriptEnd(path, MAX_READ_BYTES).filter(
    (event) => !('lane' in event) || event.lane === MAIN_LANE,
  )
  const { sessions } = await toRows('claude-code', withRestorations(events))
  const [session] = resolveFamily(
    sessions.map(({ sessionId, metadata, rows }) => ({
      sessionId,
      transcripts: [
        {
          requests: unpackRequests(rows, 0),
          items: unpackItems(rows, 0),
          rounds: rows.rounds,
          metadata,
          path,
          transcriptId: 0,
          isGone: false,
        },
      ],
    })),
  )
  const lane = session?.lanes[0]
  if (!session || !lane || lane.requests.length === 0) return null
  const knowledge = knowLane(lane, session.metadata.cwd, userCommands)
  return {
    saveHandoff: () => saveHandoff(live, knowledge, session.metadata.gitBranch),
    writeFocus: () => writeFocus(findAtRisk(knowledge)),
    writeRestoration: (summary, contextPath) => writeRestoration(knowledge, summary, contextPath),
  }
}
