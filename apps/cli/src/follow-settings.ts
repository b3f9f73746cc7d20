import { unwatchFile, watchFile } from 'node:fs'
import { userSettingsPath } from '@tidemark/transcripts/claude-code/today'
import type { IndexerFeed } from './indexer-feed.ts'
import { historyPath } from './settings/history.ts'
import type { Setup } from './setup.ts'

const POLL_MS = 500

/** Refreshes open pages when the agent's settings change. Returns the function that stops watching. */
export function followSettings({ environment, indexer }: Setup, feed: IndexerFeed): () => void {
  // The history changes with every `tidemark set`, whichever project's file that wrote.
  const paths = [userSettingsPath(environment), historyPath(indexer.dataDir)]
  for (const path of paths) {
    watchFile(path, { interval: POLL_MS }, (now, before) => {
      if (now.mtimeMs !== before.mtimeMs) feed.announceChange()
    })
  }
  return () => paths.forEach((path) => unwatchFile(path))
}
