import { dirname } from 'node:path'
import { findHandoffItem, findOpeningRound } from '@tidemark/analysis/memory'
import type { Session } from '@tidemark/analysis/sessions'
import { findHolders, readConversation, siblingPath } from '@tidemark/transcripts/claude-code/conversation'
import { splitSummary } from '@tidemark/transcripts/claude-code/summary'
import type { Conversation } from '../../agent.ts'

function findOriginPaths(session: Session, path: string): string[] {
  const [round, handoff] = [findOpeningRound(session), findHandoffItem(session)]
  if (round) return findHolders(dirname(path), round.recordId, round.atMs ?? 0)
  return handoff ? [siblingPath(path, handoff.sessionId)] : []
}

export const conversation: Conversation = {
  read: ({ transcriptPath }) => readConversation(transcriptPath),
  splitSummary,
  // The client replaces a longer text with a path and a preview.
  maxForModelChars: 10_000,
  findOrigins: (read, session) =>
    findOriginPaths(read, session.transcriptPath).map((transcriptPath) => ({ ...session, transcriptPath })),
}
