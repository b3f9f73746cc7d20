import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Filter } from '@tidemark/contract/filter'
import type { Handoff } from '@tidemark/contract/handoff'
import { writeHandoff } from '@tidemark/contract/handoff-markdown'
import { ask, type Context } from '@tidemark/reports/context'
import { findSession } from '@tidemark/reports/session/find-session'
import { viewHandoff } from '@tidemark/reports/memory/handoff'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { absolutePath } from '../setup.ts'
import { print, tell } from '../terminal/output.ts'

type HandoffFlags = FilterFlags & { out?: string; budget: number; focus?: true }

export function findHandoff(
  context: Context,
  query: Filter & { session?: string; budgetTokens: number },
): Handoff & { markdown: string } {
  const { agent, sessionId } = findSession(context, { ...query, folder: process.cwd() })
  const handoff = viewHandoff(context, { agent, sessionId, budgetTokens: query.budgetTokens })
  return {
    ...handoff,
    markdown: writeHandoff(
      sessionId,
      handoff.entries.filter(({ isChosen }) => isChosen),
    ),
  }
}

export async function runHandoff(session: string | undefined, flags: HandoffFlags): Promise<void> {
  const { context, filter } = await prepareQuestion(flags, 'first')
  const { markdown, compactLine } = ask(context, findHandoff, {
    ...filter,
    session,
    budgetTokens: flags.budget,
  })
  const text = flags.focus ? compactLine : markdown.trimEnd()
  if (flags.out === undefined) return print(text)
  const path = absolutePath(flags.out)
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, `${text}\n`, { mode: 0o600 })
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new Error(`Could not write ${path}: ${code === 'EISDIR' ? 'it is a folder' : code}.`, {
      cause: error,
    })
  }
  tell(`Wrote ${path}.`)
}
