import { join } from 'node:path'
import { describeProblem } from '@tidemark/config/advisor/load'
import { advisorFolder } from '@tidemark/config/advisor/paths'
import { escapeControls } from '@tidemark/contract/words/controls'
import { claim, nameFor } from '../state/files.ts'
import type { OpenedSession } from './session.ts'

const MAX_SHOWN = 5

/** Each fault in the config is shown once. `doctor` goes on listing it. */
export function takeNewProblems({ dataDir, problems }: OpenedSession): string[] {
  const fresh = problems
    .map(describeProblem)
    .filter((problem) => claim(join(advisorFolder(dataDir), 'reported', nameFor(problem))))
  const rest = fresh.length > MAX_SHOWN ? ['Run "tidemark doctor" for the rest.'] : []
  return [...fresh.slice(0, MAX_SHOWN), ...rest].map((line) => `Tidemark: ${escapeControls(line)}`)
}
