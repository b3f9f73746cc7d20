/** What a client has told the hook, such as its window and its variables, which no transcript holds. */
import { existsSync, readdirSync } from 'node:fs'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { sessionFolder, sessionsFolder, statePath } from '@tidemark/config/advisor/paths'
import type { LiveSession } from '@tidemark/transcripts'
import type { Context } from './context.ts'

export function readWhatHookWasTold({ dataDir }: Context, sessionId: string): LiveSession | undefined {
  const state = readJsonFile(statePath(sessionFolder(dataDir, sessionId))) as { session?: LiveSession } | null
  return state?.session
}

/** Those of `agents` in which the hook has not been seen to run. */
export function keepUnhooked(context: Context, agents: string[]): string[] {
  const folder = sessionsFolder(context.dataDir)
  const unhooked = new Set(agents)
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (unhooked.size === 0) break
    unhooked.delete(readWhatHookWasTold(context, name)?.agent ?? '')
  }
  return [...unhooked]
}
