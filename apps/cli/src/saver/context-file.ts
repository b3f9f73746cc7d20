import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Knowledge } from '@tidemark/analysis/facts'
import { draftHandoff, type Entry } from '@tidemark/analysis/handoff'
import { maskSecrets } from '@tidemark/analysis/secrets'
import { DEFAULT_BUDGET_TOKENS, fitToBudget, writeHandoff } from '@tidemark/contract/handoff-markdown'
import type { LiveSession } from '@tidemark/transcripts/claude-code/hook-call'
import { CONTEXT_FILE_PATTERN, contextPath, readIfPresent, writeAtomically } from '../hook/files.ts'

const MAX_LISTED_FILES = 20
const GIT_TIMEOUT_MS = 3000

/** Git also knows what the user and scripts changed. Outside a repository, the transcript's own list stands alone. */
async function uncommittedEntries(projectFolder: string): Promise<Entry[]> {
  const { status, stdout } = spawnSync(
    'git',
    ['--no-optional-locks', 'status', '--porcelain', '--no-renames', '-z'],
    {
      cwd: projectFolder,
      encoding: 'utf8',
      timeout: GIT_TIMEOUT_MS,
    },
  )
  if (status !== 0) return []
  const paths = Array.from(stdout.matchAll(/...([^\0]+)\0/g), ([, path]) => `\`${path}\``)
  const rest = paths.length > MAX_LISTED_FILES ? `, and ${paths.length - MAX_LISTED_FILES} more` : ''
  const text = `Uncommitted, by git status: ${paths.slice(0, MAX_LISTED_FILES).join(', ') || 'nothing'}${rest}`
  return [{ section: 'files', text: await maskSecrets(text), priority: 1.25, item: null }]
}

/** The folder may also hold the user's own notes, which are theirs to commit. */
function keepOutOfGit(folder: string): void {
  const path = join(folder, '.gitignore')
  const rules = readIfPresent(path) ?? '/.gitignore\n'
  if (!rules.includes(CONTEXT_FILE_PATTERN))
    writeAtomically(path, `${rules.trimEnd()}\n${CONTEXT_FILE_PATTERN}\n`)
}

export async function saveHandoff(
  { projectFolder, sessionId }: LiveSession,
  knowledge: Knowledge,
  gitBranch: string | null,
): Promise<string> {
  // A project that has been deleted is not made again.
  statSync(projectFolder)
  const path = contextPath(projectFolder, sessionId)
  keepOutOfGit(dirname(path))
  const entries = [...(await uncommittedEntries(projectFolder)), ...draftHandoff(knowledge, gitBranch)]
  const chosen = fitToBudget(sessionId, entries, DEFAULT_BUDGET_TOKENS).filter(({ isChosen }) => isChosen)
  writeAtomically(path, writeHandoff(sessionId, chosen))
  return path
}
