/** For `tidemark advisor` on a session that the hook has not seen, whichever agent wrote it. */
import { existsSync } from 'node:fs'
import { findSessionWithText } from '@tidemark/reports/find-session'
import { openSession } from '@tidemark/reports/open-session'
import type { LiveSession } from '@tidemark/transcripts'
import { prepareQuestion } from '../open-index.ts'
import type { SharedFlags } from '../setup.ts'

export async function findIndexedSession(flags: SharedFlags & { session?: string }): Promise<LiveSession> {
  const { context } = await prepareQuestion(flags, 'first')
  const found = findSessionWithText(context, { session: flags.session, folder: process.cwd() })
  const { agent, sessionId, session, transcripts } = openSession(context, found, { hasItems: false })
  const own = transcripts.find(({ path, metadata }) => metadata.hasMainLane && existsSync(path))
  if (!own)
    throw new Error(`The transcript of session ${sessionId} is gone, so there is nothing to advise on.`)
  const projectFolder = session.metadata.cwd ?? process.cwd()
  return { agent, sessionId, transcriptPath: own.path, projectFolder, windowTokens: null }
}
