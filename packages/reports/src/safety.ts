import type { Safety } from '@tidemark/contract/pages/sources'
import { explainFailure, noteFailure } from '@tidemark/store/database'
import { ForgottenList, listBackups, listSetAside } from '@tidemark/store/upkeep'
import type { Context } from './context.ts'

/** A recovery may happen where nobody looks, as under an agent, so every command and page tells of it for a while. */
const NEWS_FOR_MS = 7 * 24 * 3_600_000

export function setAsideIndexes(dataDir: string, nowMs: number): Safety['setAside'] {
  return listSetAside(dataDir).map(({ atMs, ...index }) => ({
    ...index,
    at: new Date(atMs).toISOString(),
    isNews: nowMs - atMs < NEWS_FOR_MS,
  }))
}

/** Has the index checked if it may be the cause, and returns what to tell the user. */
export function reportFailure({ dataDir }: Context, error: unknown): string {
  noteFailure(dataDir, error)
  return explainFailure(dataDir, error)
}

export function safety(context: Pick<Context, 'dataDir' | 'nowMs'>): Safety {
  const { dataDir } = context
  const list = new ForgottenList(dataDir)
  return {
    backups: listBackups(dataDir).map(({ atMs, ...backup }) => ({
      ...backup,
      at: new Date(atMs).toISOString(),
    })),
    setAside: setAsideIndexes(dataDir, context.nowMs()),
    forgotten: {
      path: list.path,
      sessionCount: list.count('sessions'),
      projectCount: list.count('projects'),
    },
  }
}
