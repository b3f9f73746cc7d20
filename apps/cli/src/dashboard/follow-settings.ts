/** Settings that change while the dashboard runs. Each function returns the function that stops following. */
import { unwatchFile, watchFile } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { appliedPath } from '@tidemark/config/advisor/paths'
import { userSettingsPath } from '@tidemark/transcripts/claude-code/today'
import { loadSetup, type Setup, type SharedFlags } from '../setup.ts'
import { tell, warn } from '../terminal/output.ts'
import type { RunningIndexer } from './indexer.ts'
import type { Reports } from './reports.ts'

const POLL_MS = 500

function followFiles(paths: string[], onChange: () => void): () => void {
  for (const path of paths) {
    watchFile(path, { interval: POLL_MS }, (now, before) => {
      // A missing file is reported once at the start, with both times at zero.
      if (now.mtimeMs !== before.mtimeMs) onChange()
    })
  }
  return () => paths.forEach((path) => unwatchFile(path))
}

/** Applies a changed `config.json`. */
export function followConfig(
  flags: SharedFlags,
  first: Setup,
  reports: Reports,
  indexer: RunningIndexer,
): () => void {
  let options = first.indexer
  const reload = async (): Promise<void> => {
    const setup = await loadSetup(flags, first.indexer.dataDir)
    reports.reconfigure(setup)
    if (!isDeepStrictEqual(setup.indexer, options)) await indexer.restart(setup.indexer)
    options = setup.indexer
    indexer.announceChange()
    tell(`Applied the changes in ${first.configPath}.`)
  }
  let reloading = Promise.resolve()
  return followFiles([first.configPath], () => {
    reloading = reloading
      .then(reload)
      .catch((error: Error) => warn(`${error.message} The earlier settings stay.`))
  })
}

/** Refreshes open pages when the agent's settings change. */
export function followAgentSettings(setup: Setup, indexer: RunningIndexer): () => void {
  // The log grows with every install and `tidemark set`, whichever project's file that wrote.
  const paths = [userSettingsPath(setup.environment), appliedPath(setup.indexer.dataDir)]
  return followFiles(paths, () => indexer.announceChange())
}
