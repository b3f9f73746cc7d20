/** A live session's context, opened and saved for the advisor, a round or a fresh start. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { logFault } from './faults.ts'
import { AGENT_PART_FILE, sessionFolder } from './files.ts'
import { loadSaver } from './load-saver.ts'
import { pinsOf } from './pins.ts'
import type { ContextParts, LiveContext } from './saver/main.ts'
import type { Setting } from './watch.ts'

/** `savedPath` is null where there is no file: the rest is still worth doing in a read-only project. */
export async function saveContext(
  setting: Setting,
): Promise<{ context: LiveContext | null; savedPath: string | null }> {
  const { dataDir, session, settings } = setting
  const context = await loadSaver().openContext(session, {
    userCommands: settings.userCommands,
    pins: pinsOf(setting),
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
export async function saveHandoffFile(setting: Setting): Promise<string | null> {
  return setting.settings.integrateContextSaver ? (await saveContext(setting)).savedPath : null
}
