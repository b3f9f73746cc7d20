import { relative } from 'node:path'
import type { Decision } from '@tidemark/advisor/decide'
import { adviceMessage } from '@tidemark/advisor/messages'
import { escapeControls } from '@tidemark/contract/words/controls'
import { saveHandoffFile } from './save-context.ts'
import type { OpenedSession } from './session.ts'

/** Saves the context, then words the advice. */
export async function suggest(
  opened: OpenedSession,
  decision: Decision,
  command = opened.client.commands.advisor,
): Promise<string> {
  const { style } = opened.settings
  const savedPath = await saveHandoffFile(opened)
  const contextPath = savedPath && relative(opened.session.projectFolder, savedPath)
  const commands = { ...opened.client.commands, advisor: command }
  return escapeControls(adviceMessage(decision, { style, contextPath, commands }))
}
