import { recordLauncher } from '@tidemark/hook/upkeep/daily-index'
import { cleanOldFiles } from '@tidemark/hook/upkeep/mask-again'
import { coverage, describeCoverage } from '@tidemark/reports/sources'
import { closeStore, noteFailure } from '@tidemark/store/database'
import { BUILT } from '../built.ts'
import { openPreparedStore } from '../open-context.ts'
import type { Setup } from '../setup.ts'
import { warnOfSetAside } from '../terminal/damage.ts'
import { tell, warn } from '../terminal/output.ts'
import { warnOfProblems } from '../terminal/problems.ts'
import { progressLine } from '../terminal/progress.ts'
import type { RunningIndexer } from './indexer.ts'

/** Shows the first index in the terminal, and after that only a failure. */
export function printProgress(indexer: RunningIndexer, setup: Setup): void {
  const line = progressLine()
  const { dataDir } = setup.indexer
  let isIndexed = false
  let toldError: string | null = null
  const show = (): void => {
    const { progress } = indexer.current()
    if (!isIndexed) line.show(progress)
    if (progress.error !== null && progress.error !== toldError)
      warn(`Indexing has stopped, and will be tried again: ${progress.error}`)
    if (progress.error !== null || progress.phase === 'idle') toldError = progress.error
    if (progress.phase === 'idle' || progress.phase === 'following') warnOfSetAside(dataDir)
    if (isIndexed || progress.phase !== 'idle') return
    isIndexed = true
    try {
      const store = openPreparedStore(setup)
      const found = coverage({ store, dataDir })
      void cleanOldFiles(dataDir, store, warn).finally(() => closeStore(store))
      const onlyPulls = setup.indexer.sync && found.fileCount + found.problemFileCount === 0
      if (!onlyPulls) warnOfProblems(found)
      tell(
        `${onlyPulls ? 'Syncing with the team’s database.' : describeCoverage(found)} Watching for more; Ctrl+C stops.`,
      )
      if (!setup.indexer.isTemporary) recordLauncher(dataDir, BUILT.launcher)
    } catch (error) {
      if (!noteFailure(dataDir, error)) warn((error as Error).message)
    }
  }
  indexer.subscribe(show)
  show()
}
