/** What a dashboard that runs for weeks does for its index. Each task begins with restarting the indexer. */
import { existsSync } from 'node:fs'
import type { Progress } from '@tidemark/contract/pages/status'
import { indexPath, isLockWanted, isSuspect } from '@tidemark/store/database'
import type { IndexerFeed } from './indexer-feed.ts'

const LOOK_EVERY_MS = 250
/** An indexer makes the weekly check, and replaces a backup that it cannot update, as it starts. */
const RESTART_EVERY_MS = 24 * 3_600_000
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [1000, 300_000]

/** Returns the function that stops it. */
export function tendIndex(dataDir: string, feed: IndexerFeed): () => void {
  let startedAtMs = Date.now()
  let retryAfterMs = FIRST_RETRY_MS
  let outdatedProgress: Progress | undefined

  const isRestartDue = (): boolean => {
    const { progress } = feed.current()
    const ageMs = Date.now() - startedAtMs
    // Until the new indexer reports, it is doing what it was restarted for.
    if (progress === outdatedProgress || progress.phase === 'following') return false
    // A full disk may have room again.
    if (progress.phase === 'failed') return ageMs > retryAfterMs
    const isDeleted = progress.phase !== 'starting' && !existsSync(indexPath(dataDir))
    return isDeleted || isLockWanted(dataDir) || isSuspect(dataDir) || ageMs > RESTART_EVERY_MS
  }

  const look = async (): Promise<void> => {
    if (!isRestartDue()) return
    const hasFailed = feed.current().progress.phase === 'failed'
    retryAfterMs = hasFailed ? Math.min(2 * retryAfterMs, LAST_RETRY_MS) : FIRST_RETRY_MS
    startedAtMs = Date.now()
    await feed.restart()
    outdatedProgress = feed.current().progress
  }

  let looking = Promise.resolve()
  const timer = setInterval(() => {
    // The indexer meets any fault of the data folder too, and reports it.
    looking = looking.then(look).catch(() => {})
  }, LOOK_EVERY_MS)
  return () => clearInterval(timer)
}
