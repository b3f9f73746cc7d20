import { relative } from 'node:path'
import type { Decision } from '@tidemark/advisor/decide'
import { adviceMessage } from '@tidemark/advisor/messages'
import type { LiveContext } from '../saver/main.ts'
import { escapeControls } from '../terminal/output.ts'
import { logFault } from './faults.ts'
import { openContext } from './load-saver.ts'
import type { Setting } from './watch.ts'

const SLASH_COMMAND = process.env.CLAUDE_PLUGIN_ROOT ? '/tidemark:strategic-compact' : '/strategic-compact'

/** The file's path in the project. Null if there is none: advice is still worth giving in a read-only project. */
export async function saveContext(
  { dataDir, session, settings }: Setting,
  context: LiveContext | null,
): Promise<string | null> {
  if (!context || !settings.integrateContextSaver) return null
  try {
    return relative(session.projectFolder, await context.saveHandoff())
  } catch (error) {
    logFault(dataDir, session.sessionId, error)
    return null
  }
}

/** Saves the context, then words the advice. */
export async function suggest(
  setting: Setting,
  decision: Decision,
  command = SLASH_COMMAND,
): Promise<string> {
  const context = await openContext(setting)
  const contextPath = await saveContext(setting, context)
  const { style } = setting.settings
  return escapeControls(
    adviceMessage(decision, { style, contextPath, compactFocus: context?.writeFocus() ?? null, command }),
  )
}
