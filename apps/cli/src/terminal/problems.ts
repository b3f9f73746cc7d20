/** What could not be read, in the terminal. */

import type { Sources } from '@tidemark/contract/pages/sources'
import { countOf, formatBytes, formatCount } from '@tidemark/contract/words/format'
import { SKIP_EXPLANATIONS } from '@tidemark/contract/words/skips'
import { keepOnLine, warn } from './output.ts'

type Coverage = Pick<
  Sources,
  'problemFiles' | 'problemFileCount' | 'fileCount' | 'goneFileCount' | 'folders' | 'isPooled'
>

const WARNED_FILES = 3

export function describeProblem({ path, error, skips }: Sources['problemFiles'][number]): string {
  const skipped = skips.map(({ reason, lineCount, bytes, firstLine }) => {
    const lines =
      lineCount === 1 ? `line ${firstLine}` : `${countOf(lineCount, 'line')}, first line ${firstLine}`
    return `Skipped ${formatBytes(bytes)} (${lines}): ${SKIP_EXPLANATIONS[reason]}.`
  })
  return keepOnLine(`${path}: ${[error ?? [], skipped].flat().join(' ')}`)
}

export function warnOfProblems(coverage: Coverage): void {
  const { problemFiles, problemFileCount, fileCount, goneFileCount, folders, isPooled } = coverage
  for (const file of problemFiles.slice(0, WARNED_FILES)) warn(describeProblem(file))
  if (problemFileCount > WARNED_FILES) {
    warn(
      `${formatCount(problemFileCount - WARNED_FILES)} more could not be read in full; "tidemark doctor" lists them.`,
    )
  }
  if (fileCount + goneFileCount === 0 && !isPooled) {
    const places = folders.map(({ path }) => `\n  ${path}`).join('')
    warn(
      `No transcripts found. Looked in:${places}\nTo see Tidemark on simulated sessions, run: tidemark --demo`,
    )
  }
}
