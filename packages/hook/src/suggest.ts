import { relative } from 'node:path'
import type { Decision } from '@tidemark/advisor/decide'
import { adviceMessage } from '@tidemark/advisor/messages'
import { escapeControls } from '@tidemark/contract/words/controls'
import { saveHandoffFile } from './context.ts'
import type { Setting } from './watch.ts'

const SLASH_COMMAND = process.env.CLAUDE_PLUGIN_ROOT ? '/tidemark:strategic-compact' : '/strategic-compact'

/** Saves the context, then words the advice. */
export async function suggest(
  setting: Setting,
  decision: Decision,
  command = SLASH_COMMAND,
): Promise<string> {
  const { style } = setting.settings
  const savedPath = await saveHandoffFile(setting)
  const contextPath = savedPath && relative(setting.session.projectFolder, savedPath)
  return escapeControls(adviceMessage(decision, { style, contextPath, command }))
}
