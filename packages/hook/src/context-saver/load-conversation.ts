/** A live session and those that it came from, read from their transcripts and masked as the index would. */
import { existsSync } from 'node:fs'
import { resolveFamily, type Session } from '@tidemark/analysis/sessions'
import { toRows } from '@tidemark/indexer/to-rows'
import { unpackItems, unpackRequests } from '@tidemark/store/sightings'
import type { LiveSession } from '@tidemark/transcripts'
import type { Conversation } from '../agent.ts'

async function loadSession(conversation: Conversation, live: LiveSession): Promise<Session | undefined> {
  const path = live.transcriptPath
  if (!existsSync(path)) return undefined
  const { sessions } = await toRows(live.agent, conversation.read(live))
  const family = sessions.map(({ sessionId, metadata, rows }) => {
    const sightings = { requests: unpackRequests(rows, 0), items: unpackItems(rows, 0), rounds: rows.rounds }
    return { sessionId, transcripts: [{ ...sightings, metadata, path, transcriptId: 0, isGone: false }] }
  })
  return resolveFamily(family)[0]
}

/** The session itself is first. Empty until the client has written its transcript. */
export async function loadWithOrigins(conversation: Conversation, first: LiveSession): Promise<Session[]> {
  const sessions: Session[] = []
  const keyOf = ({ transcriptPath, sessionId }: LiveSession): string => `${transcriptPath} ${sessionId}`
  // A Map's loop also visits what is added during it, and each key once.
  const found = new Map([[keyOf(first), first]])
  for (const live of found.values()) {
    const session = await loadSession(conversation, live)
    if (!session) continue
    sessions.push(session)
    for (const origin of conversation.findOrigins?.(session, live) ?? []) found.set(keyOf(origin), origin)
  }
  return sessions
}
