/** The uncut handoff, in the project, where the agent may read it without asking. */
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { LiveSession } from '@tidemark/transcripts/claude-code/hook-call'
import { CONTEXT_FILE_PATTERN, contextPath, readIfPresent, writeAtomically } from '../files.ts'

/** The folder may also hold the user's own notes, which are theirs to commit. */
function keepOutOfGit(folder: string): void {
  const path = join(folder, '.gitignore')
  const rules = readIfPresent(path) ?? '/.gitignore\n'
  if (!rules.includes(CONTEXT_FILE_PATTERN))
    writeAtomically(path, `${rules.trimEnd()}\n${CONTEXT_FILE_PATTERN}\n`)
}

export function saveContextFile({ projectFolder, sessionId }: LiveSession, write: () => string): string {
  // A project that has been deleted is not made again.
  statSync(projectFolder)
  const path = contextPath(projectFolder, sessionId)
  keepOutOfGit(dirname(path))
  writeAtomically(path, `${write()}\n`)
  return path
}
