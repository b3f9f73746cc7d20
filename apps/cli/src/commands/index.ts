import { recordLauncher } from '@tidemark/hook/upkeep/daily-index'
import { catchUpBackup } from '@tidemark/indexer/index-once'
import { refreshFigures } from '@tidemark/reports/advisor/figures'
import { sources } from '@tidemark/reports/sources'
import { explainBackupFailure } from '@tidemark/store/upkeep'
import { BUILT } from '../built.ts'
import { openContext } from '../open-context.ts'
import { updateIndex } from '../open-index.ts'
import { loadSetup, type SharedFlags } from '../setup.ts'
import { print } from '../terminal/output.ts'
import { warnOfProblems } from '../terminal/problems.ts'

export async function runIndex(flags: SharedFlags): Promise<void> {
  const setup = await loadSetup(flags)
  let failure: unknown = null
  const context = openContext(setup, await updateIndex(setup, 'second', (error) => (failure = error)))
  // A dashboard may have done the reading.
  failure ??= await catchUpBackup(setup.indexer)
  if (failure !== null) throw new Error(explainBackupFailure(setup.indexer, failure))
  const found = sources(context)
  warnOfProblems(found)
  print(found.headline)
  if (setup.indexer.isTemporary) return
  recordLauncher(context.dataDir, BUILT.launcher)
  refreshFigures(context)
}
