import { refreshFigures } from '@tidemark/reports/advisor/figures'
import { sources } from '@tidemark/reports/sources'
import { openContext, updateIndex } from '../open-index.ts'
import { loadSetup, type SharedFlags } from '../setup.ts'
import { print } from '../terminal/output.ts'
import { warnOfProblems } from '../terminal/problems.ts'

export async function runIndex(flags: SharedFlags): Promise<void> {
  const setup = await loadSetup(flags)
  const context = await openContext(setup, await updateIndex(setup, 'second'))
  const found = sources(context)
  warnOfProblems(found)
  print(found.headline)
  if (!setup.isTemporary) refreshFigures(context)
}
