import { projectKey } from '@tidemark/analysis/sessions'
import { isInside } from '@tidemark/analysis/text/shell'
import type { Handoff } from '@tidemark/contract/pages/session'
import type { Filter } from '@tidemark/contract/v1/filter'
import { escapeControls } from '@tidemark/contract/words/controls'
import { listUncommitted } from '@tidemark/hook/context-saver/git-status'
import { ask, type Context } from '@tidemark/reports/context'
import { findSessionWithText } from '@tidemark/reports/find-session'
import { viewHandoff } from '@tidemark/reports/memory/handoff'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { writeOutFile } from '../out-file.ts'
import { absolutePath } from '../setup.ts'
import { print } from '../terminal/output.ts'

type HandoffFlags = FilterFlags & { out?: string; budget: number; focus?: true; yes?: true }

export function findHandoff(
  context: Context,
  query: Filter & { session?: string; budgetTokens: number },
): Handoff {
  const folder = process.cwd()
  const session = findSessionWithText(context, { ...query, folder })
  // Git runs programs that a repository names, so it is never run in a folder that only a transcript names.
  const isHere = session.projectKey !== null && isInside(projectKey(folder), session.projectKey)
  const { agent, sessionId } = session
  const uncommittedPaths = isHere ? listUncommitted(folder) : null
  return viewHandoff(context, { agent, sessionId, budgetTokens: query.budgetTokens, uncommittedPaths })
}

export async function runHandoff(session: string | undefined, flags: HandoffFlags): Promise<void> {
  const { context, filter } = await prepareQuestion(flags, 'first')
  const { markdown, compactLine } = ask(context, findHandoff, {
    ...filter,
    session,
    budgetTokens: flags.budget,
  })
  const text = flags.focus ? compactLine : markdown
  if (flags.out === undefined) return print(text)
  await writeOutFile(absolutePath(flags.out), `${escapeControls(text)}\n`, flags, true)
}
