import { unwatchFile, watchFile } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { IndexerFeed } from './indexer-feed.ts'
import type { ReportProcesses } from './report-processes.ts'
import { loadSetup, type Setup, type SharedFlags } from './setup.ts'
import { tell, warn } from './terminal/output.ts'

const POLL_MS = 500

/** Applies a changed `config.json` to the running dashboard. Returns the function that stops watching. */
export function followConfig(
  flags: SharedFlags,
  first: Setup,
  reports: ReportProcesses,
  feed: IndexerFeed,
): () => void {
  let options = first.indexer
  const reload = async (): Promise<void> => {
    const setup = await loadSetup(flags, first.indexer.dataDir)
    const { indexer } = setup
    reports.reconfigure(setup)
    if (!isDeepStrictEqual(indexer, options)) await feed.restart(indexer)
    options = indexer
    feed.announceChange()
    tell(`Applied the changes in ${first.configPath}.`)
  }
  let reloading = Promise.resolve()
  watchFile(first.configPath, { interval: POLL_MS }, (now, before) => {
    // A missing file is reported once at the start, with both times at zero.
    if (now.mtimeMs === before.mtimeMs) return
    reloading = reloading
      .then(reload)
      .catch((error: Error) => warn(`${error.message} The earlier settings stay.`))
  })
  return () => unwatchFile(first.configPath)
}
