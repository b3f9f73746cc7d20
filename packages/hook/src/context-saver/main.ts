/** The entry of the context saver's bundle, which writes all that the model is handed. It needs no index. */
import {
  type AgentPart,
  inline,
  type Room,
  readHistory,
  UNLIMITED,
  wholeConversation,
  writeHandoff,
  writeNote,
} from '@tidemark/analysis/memory'
import type { UserCommands } from '@tidemark/analysis/outcomes'
import type { LiveSession } from '@tidemark/transcripts'
import { loadConversation } from '../agents/load-conversation.ts'
import { asForModel } from './for-model.ts'
import { listUncommitted } from './git-status.ts'
import { writeHandoffFile } from './handoff-file.ts'
import { loadWithOrigins } from './load-conversation.ts'

export {
  HANDOFF_REQUEST,
  joinSections,
  writePins,
  writeSummaryRequest,
  writeUnpinned,
} from '@tidemark/analysis/memory'
export { maskSecrets } from '@tidemark/analysis/text/secrets'
export { addPin } from './add-pin.ts'

/** `savedPath` is what `save` returned, if there is such a file. */
export type LiveContext = {
  /** Returns the file's path. */
  save(): string
  writeNote(savedPath: string | null): string
  writeHandoff(savedPath: string | null): string
}

export type ContextParts = { userCommands: UserCommands; pins: string[]; agentPart: AgentPart | null }

/** Null until the user or the agent has said something. */
export async function openContext(
  live: LiveSession,
  { userCommands, pins, agentPart }: ContextParts,
): Promise<LiveContext | null> {
  const conversation = await loadConversation(live.agent)
  const { splitSummary, maxForModelChars } = conversation
  const modelRoom: Room = { size: maxForModelChars, measure: (text) => asForModel(text).length }
  const sessions = await loadWithOrigins(conversation, live)
  const [session] = sessions
  const lane = session && wholeConversation(session, sessions)
  if (!session || !lane) return null
  const { cwd, gitBranch } = session.metadata
  const history = readHistory(lane, cwd, userCommands)
  if (history.messages.length + lane.requests.length === 0) return null
  const partsFor = (savedPath: string | null): Parameters<typeof writeNote>[0] => ({
    history,
    pins,
    wholeIn: inline(savedPath ?? live.transcriptPath),
  })
  // A delivered handoff is written twice, for the file and for the model, and git may take seconds.
  let checkout: Parameters<typeof writeHandoff>[0]['checkout'] | undefined
  const handoffFor = (fullerPath: string | null, room: Room): string => {
    checkout ??= { gitBranch, uncommittedPaths: listUncommitted(live.projectFolder) }
    const { sessionId } = live
    return writeHandoff(
      { ...partsFor(fullerPath), sessionId, checkout, fullerPath, agentPart, splitSummary },
      room,
    )
  }
  return {
    save: () => writeHandoffFile(live, () => asForModel(handoffFor(null, UNLIMITED))),
    writeNote: (savedPath) =>
      writeNote(
        { ...partsFor(savedPath), history: conversation.leaveOutKept?.(history) ?? history },
        modelRoom,
      ),
    writeHandoff: (savedPath) => handoffFor(savedPath, modelRoom),
  }
}
