/** An indexer checks, recovers and backs up the index as it starts, so a restart is the remedy for every fault. */
import { existsSync } from 'node:fs'
import type { Progress } from '@tidemark/contract/pages/status'
import { indexPath, isLockWanted, isSuspect } from '@tidemark/store/database'
import type { RunningIndexer } from './indexer.ts'

const CHECK_EVERY_MS = 250
/** A dashboard may run for weeks, and the weekly check of the index must still happen. */
const RESTART_EVERY_MS = 24 * 3_600_000
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [1000, 300_000]

/** Returns the function that stops the restarts. */
export function restartIndexerWhenDue(dataDir: string, indexer: RunningIndexer): () => void {
  let startedAtMs = Date.now()
  let retryAfterMs = FIRST_RETRY_MS
  let progressBeforeRestart: Progress | undefined

  const isRestartDue = (): boolean => {
    const { progress } = indexer.current()
    const ageMs = Date.now() - startedAtMs
    // Until the new indexer reports, it is doing what it was restarted for.
    if (progress === progressBeforeRestart || progress.phase === 'following') return false
    // A full disk may have room again.
    if (progress.phase === 'failed') return ageMs > retryAfterMs
    const isDeleted = progress.phase !== 'starting' && !existsSync(indexPath(dataDir))
    return isDeleted || isLockWanted(dataDir) || isSuspect(dataDir) || ageMs > RESTART_EVERY_MS
  }

  const restartIfDue = async (): Promise<void> => {
    if (!isRestartDue()) return
    const hasFailed = indexer.current().progress.phase === 'failed'
    retryAfterMs = hasFailed ? Math.min(2 * retryAfterMs, LAST_RETRY_MS) : FIRST_RETRY_MS
    startedAtMs = Date.now()
    await indexer.restart()
    progressBeforeRestart = indexer.current().progress
  }

  let checking = Promise.resolve()
  const timer = setInterval(() => {
    // The indexer meets any fault of the data folder too, and reports it.
    checking = checking.then(restartIfDue).catch(() => {})
  }, CHECK_EVERY_MS)
  return () => clearInterval(timer)
}
