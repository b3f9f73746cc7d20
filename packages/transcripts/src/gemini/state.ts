import { stemOf } from '../paths.ts'
import type { Recent } from '../recent.ts'
import { type Conversation, startConversation } from '../recorder.ts'
import { parentIdOf, readProjectRoot } from './files.ts'

/** How much of a message has been read. It is written again each time that one of its calls moves on. */
export type Progress = { usageDigest: string | null; parts: number[] }

export type State = Conversation & {
  /** The folder that the file is in, if that could be a parent session's. */
  folderSessionId: string | null
  progress: Recent<Progress>
  /** Where the latest segment's messages begin. */
  segmentOffset: number
  /** The previous message, if it reads like a snapshot. */
  snapshot: { offset: number; id: string; locator: string } | null
  /** Digests of the user's latest prompt, as it was sent and as it was displayed. */
  lastPrompt: { sent: string; displayed: string } | null
  /** While the messages that a round keeps are being written again. */
  keptTail: { roundId: string; atMs: number | null; segmentOffset: number; isPlaced: boolean } | null
}

export function startState(path: string): State {
  const conversation = startConversation(stemOf(path))
  conversation.metadata.cwd = readProjectRoot(path)
  return {
    ...conversation,
    folderSessionId: parentIdOf(path),
    progress: [],
    segmentOffset: 0,
    snapshot: null,
    lastPrompt: null,
    keptTail: null,
  }
}
