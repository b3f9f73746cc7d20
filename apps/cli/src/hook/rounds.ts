/** The context saver's part in a round and in `/clear`. Each step leaves a file for the call that follows it. */
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { advisorFolder, RESTORATION_FILE, sessionFolder, take, writeAtomically } from './files.ts'
import { openContext } from './load-saver.ts'
import { saveContext } from './suggest.ts'
import type { Setting } from './watch.ts'

type Cleared = { projectFolder: string; contextPath: string; atMs: number }

const AWAITED_FILE = 'awaits-summary'
const MAX_CLEAR_MS = 60_000

const fileOf = ({ dataDir, session }: Setting, name: string): string =>
  join(sessionFolder(dataDir, session.sessionId), name)
const clearedPath = ({ dataDir }: Setting): string => join(advisorFolder(dataDir), 'cleared.json')

export async function steerSummary(setting: Setting): Promise<string | undefined> {
  const { transcriptPath } = setting.session
  if (!existsSync(transcriptPath)) throw new Error(`The transcript ${transcriptPath} does not exist.`)
  rmSync(fileOf(setting, RESTORATION_FILE), { force: true })
  writeAtomically(fileOf(setting, AWAITED_FILE), '')
  const context = await openContext(setting)
  const path = await saveContext(setting, context)
  const pointer = path === null ? [] : [`Say in the summary that fuller notes are saved in ${path}`]
  return context ? [context.writeFocus(), ...pointer].join('\n') : undefined
}

/** The summary is seen twice, and a subagent's can look like it: only the first after the main lane's start counts. */
export async function prepareRestoration(setting: Setting, summary: string): Promise<void> {
  if (take(fileOf(setting, AWAITED_FILE)) === null) return
  const context = await openContext(setting)
  // The transcript now also holds the last reply before the round.
  const path = await saveContext(setting, context)
  const restoration = context?.writeRestoration(summary, path)
  if (restoration) writeAtomically(fileOf(setting, RESTORATION_FILE), restoration)
}

export async function saveBeforeClear(setting: Setting): Promise<void> {
  if (!setting.settings.integrateContextSaver) return
  const contextPath = await saveContext(setting, await openContext(setting))
  if (contextPath === null) return
  const cleared: Cleared = { projectFolder: setting.session.projectFolder, contextPath, atMs: Date.now() }
  writeAtomically(clearedPath(setting), JSON.stringify(cleared))
}

/** Only to the user, who may have cleared in order to be rid of it all. Nothing names the session that came before. */
export function offerAfterClear(setting: Setting): string | undefined {
  const cleared = readJsonFile(clearedPath(setting)) as Cleared | null
  if (cleared?.projectFolder !== setting.session.projectFolder || Date.now() - cleared.atMs > MAX_CLEAR_MS)
    return undefined
  rmSync(clearedPath(setting), { force: true })
  return `Tidemark saved the context. To pick the work up again, send: Continue from ${cleared.contextPath}`
}
