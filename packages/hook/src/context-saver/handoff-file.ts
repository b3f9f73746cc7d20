/** The uncut handoff, in the project, where the agent may read it without asking. */
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { HANDOFF_FILE_PATTERN, handoffPath } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { LiveSession } from '@tidemark/transcripts'
import { readIfPresent } from '../state/files.ts'

/** The folder may also hold the user's own notes, which are theirs to commit. */
function keepOutOfGit(folder: string): void {
  const path = join(folder, '.gitignore')
  const rules = readIfPresent(path) ?? '/.gitignore\n'
  if (!rules.includes(HANDOFF_FILE_PATTERN))
    writePrivateFile(path, `${rules.trimEnd()}\n${HANDOFF_FILE_PATTERN}\n`)
}

export function writeHandoffFile(
  { agent, projectFolder, sessionId }: LiveSession,
  write: () => string,
): string {
  // A project that has been deleted is not made again.
  statSync(projectFolder)
  const path = handoffPath(agent, projectFolder, sessionId)
  keepOutOfGit(dirname(path))
  writePrivateFile(path, `${write()}\n`)
  return path
}
