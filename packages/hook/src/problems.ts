import { join } from 'node:path'
import { describeProblem } from '@tidemark/config/advisor/load'
import { escapeControls } from '@tidemark/contract/words/controls'
import { advisorFolder, claim, nameFor } from './files.ts'
import type { Setting } from './watch.ts'

const MAX_SHOWN = 5

/** Each fault in the config is shown once. `doctor` goes on listing it. */
export function takeNewProblems({ dataDir, problems }: Setting): string[] {
  const fresh = problems
    .map(describeProblem)
    .filter((problem) => claim(join(advisorFolder(dataDir), 'reported', nameFor(problem))))
  const rest = fresh.length > MAX_SHOWN ? ['Run "tidemark doctor" for the rest.'] : []
  return [...fresh.slice(0, MAX_SHOWN), ...rest].map((line) => `Tidemark: ${escapeControls(line)}`)
}
