/** A live session's context, opened and saved for the advisor, a round or a fresh start. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { sessionFolder } from '@tidemark/config/advisor/paths'
import type { ContextParts, LiveContext } from '../context-saver/main.ts'
import { logFault } from '../state/faults.ts'
import { AGENT_PART_FILE } from '../state/files.ts'
import { pinsOf } from './handed-pins.ts'
import { loadContextSaver } from './load-context-saver.ts'
import type { OpenedSession } from './session.ts'

/** `savedPath` is null where there is no file: the rest is still worth doing in a read-only project. */
export async function saveContext(
  opened: OpenedSession,
): Promise<{ context: LiveContext | null; savedPath: string | null }> {
  const { dataDir, session, settings } = opened
  const context = await loadContextSaver().openContext(session, {
    userCommands: settings.userCommands,
    pins: pinsOf(opened),
    agentPart: readJsonFile(
      join(sessionFolder(dataDir, session.sessionId), AGENT_PART_FILE),
    ) as ContextParts['agentPart'],
  })
  try {
    return { context, savedPath: context && settings.integrateContextSaver ? context.save() : null }
  } catch (error) {
    logFault(dataDir, session.sessionId, error)
    return { context, savedPath: null }
  }
}

/** For a caller that needs only the file, so the transcript is not read where none is wanted. */
export async function saveHandoffFile(opened: OpenedSession): Promise<string | null> {
  return opened.settings.integrateContextSaver ? (await saveContext(opened)).savedPath : null
}
