/** Deletes what the hook has kept, once it is old or the user has it forgotten. */
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import {
  handoffPath,
  NOTES_DAYS,
  notesFolder,
  notesPath,
  planFolder,
  planPath,
  sessionFolder,
  sessionsFolder,
} from '@tidemark/config/advisor/paths'
import { findCheckout } from '@tidemark/indexer/find-checkout'
import { ForgottenList } from '@tidemark/store/upkeep'
import type { LiveSession } from '@tidemark/transcripts'
import { forgetFaults } from '../state/faults.ts'
import { readState } from '../state/saved-sessions.ts'

const DAY_MS = 86_400_000
/** State is rebuilt from the transcript. */
const STATE_DAYS = 14

function removeOlderThan(folder: string, days: number): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const path = join(folder, name)
    const changedAtMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
    if (Date.now() - changedAtMs > days * DAY_MS) rmSync(path, { recursive: true, force: true })
  }
}

export function removeOldFiles(dataDir: string): void {
  removeOlderThan(sessionsFolder(dataDir), STATE_DAYS)
  removeOlderThan(notesFolder(dataDir), NOTES_DAYS)
  removeOlderThan(planFolder(dataDir), NOTES_DAYS)
}

export function isForgotten(dataDir: string, { agent, sessionId, projectFolder }: LiveSession): boolean {
  const list = new ForgottenList(dataDir)
  return (
    list.hasSession({ agent, sessionId }) ||
    list.hasProjectOf({ hasMainLane: true, cwd: projectFolder }) ||
    list.hasRootOf({ cwd: projectFolder }, () => findCheckout({ cwd: projectFolder }))
  )
}

/** Removes a session's state, notes, plan readings, handoff files and logged faults. None of that needs room on the disk. */
export function forgetHookFiles(
  dataDir: string,
  { agent, sessionId, project }: { agent: string; sessionId: string; project: string | null },
): void {
  const folder = sessionFolder(dataDir, sessionId)
  const state = readState(folder)
  for (const projectFolder of [project ?? [], state?.session?.projectFolder ?? []].flat()) {
    const path = handoffPath(agent, projectFolder, sessionId)
    if (existsSync(path)) rmSync(path)
  }
  rmSync(folder, { recursive: true, force: true })
  rmSync(notesPath(dataDir, sessionId), { force: true })
  rmSync(planPath(dataDir, sessionId), { force: true })
  forgetFaults(dataDir, sessionId)
}
