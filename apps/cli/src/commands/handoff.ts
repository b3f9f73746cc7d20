import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { projectKey } from '@tidemark/analysis/sessions'
import { isInside } from '@tidemark/analysis/text/shell'
import { dataDirOf } from '@tidemark/config/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { Handoff } from '@tidemark/contract/pages/session'
import type { Filter } from '@tidemark/contract/v1/filter'
import { escapeControls } from '@tidemark/contract/words/controls'
import { listUncommitted } from '@tidemark/hook/context-saver/git-status'
import { ask, type Context } from '@tidemark/reports/context'
import { findSession } from '@tidemark/reports/find-session'
import { viewHandoff } from '@tidemark/reports/memory/handoff'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { absolutePath } from '../setup.ts'
import { confirm } from '../terminal/confirm.ts'
import { print, tell } from '../terminal/output.ts'

type HandoffFlags = FilterFlags & { out?: string; budget: number; focus?: true; yes?: true }

export function findHandoff(
  context: Context,
  query: Filter & { session?: string; budgetTokens: number },
): Handoff {
  const folder = process.cwd()
  const session = findSession(context, { ...query, folder })
  // Git runs programs that a repository names, so it is never run in a folder that only a transcript names.
  const isHere = session.projectKey !== null && isInside(projectKey(folder), session.projectKey)
  const { agent, sessionId } = session
  const uncommittedPaths = isHere ? listUncommitted(folder) : null
  return viewHandoff(context, { agent, sessionId, budgetTokens: query.budgetTokens, uncommittedPaths })
}

/** Exists for each text that Tidemark has written to a file, which may therefore be written over. */
function receiptPath(dataDir: string, content: string | Buffer): string {
  return join(dataDir, 'handoffs-written', createHash('sha256').update(content).digest('hex'))
}

function holdsUsersText(path: string, dataDir: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false })
  return (
    stats !== undefined &&
    stats.isFile() &&
    stats.size > 0 &&
    !existsSync(receiptPath(dataDir, readFileSync(path)))
  )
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
  const [path, content, dataDir] = [absolutePath(flags.out), `${escapeControls(text)}\n`, dataDirOf(flags)]
  if (!flags.yes && holdsUsersText(path, dataDir)) {
    tell(`${path} has been edited, or Tidemark did not write it.`)
    if (!(await confirm('Overwrite it?'))) {
      process.exitCode = 1
      return tell('Nothing was written.')
    }
  }
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { mode: 0o600 })
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new Error(`Could not write ${path}: ${code === 'EISDIR' ? 'it is a folder' : code}.`, {
      cause: error,
    })
  }
  writePrivateFile(receiptPath(dataDir, content), '')
  tell(`Wrote ${path}.`)
}
