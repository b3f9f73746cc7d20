/** A live session and those that it came from, read from their transcripts and masked as the index would. */
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { findHandoffItem, findOpeningRound } from '@tidemark/analysis/memory'
import { resolveFamily, type Session } from '@tidemark/analysis/sessions'
import { toRows } from '@tidemark/indexer/to-rows'
import { unpackItems, unpackRequests } from '@tidemark/store/sightings'
import { findHolders, readConversation, siblingPath } from '@tidemark/transcripts/claude-code/conversation'

async function loadSession(path: string): Promise<Session | undefined> {
  if (!existsSync(path)) return undefined
  const { sessions } = await toRows('claude-code', readConversation(path))
  const family = sessions.map(({ sessionId, metadata, rows }) => {
    const sightings = { requests: unpackRequests(rows, 0), items: unpackItems(rows, 0), rounds: rows.rounds }
    return { sessionId, transcripts: [{ ...sightings, metadata, path, transcriptId: 0, isGone: false }] }
  })
  return resolveFamily(family)[0]
}

function findOrigins(session: Session, path: string): string[] {
  const [round, handoff] = [findOpeningRound(session), findHandoffItem(session)]
  if (round) return findHolders(dirname(path), round.recordId, round.atMs ?? 0)
  return handoff ? [siblingPath(path, handoff.sessionId)] : []
}

/** The session itself is first. Empty until the client has written its transcript. */
export async function loadWithOrigins(transcriptPath: string): Promise<Session[]> {
  const sessions: Session[] = []
  // A Set's loop also visits what is added during it.
  const paths = new Set([transcriptPath])
  for (const path of paths) {
    const session = await loadSession(path)
    if (!session) continue
    sessions.push(session)
    for (const origin of findOrigins(session, path)) paths.add(origin)
  }
  return sessions
}
