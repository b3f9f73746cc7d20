/** What the tool calls show, as history and never as an order. */

import { relativeTo, resolvePath } from '../../text/shell/index.ts'
import type { History } from '../history/history.ts'
import { listStateEntries, type StateEntry, stateAt } from '../history/state.ts'
import { entry, inline, keepEnds, timeOf } from './quote.ts'
import { fits, type Room } from './room.ts'

/** What is known of the folder itself. `uncommittedPaths` is what git says now, where it could be asked. */
export type Checkout = { gitBranch: string | null; uncommittedPaths: string[] | null }

const MAX_ERROR_CHARS = 200
const MAX_LISTED_FILES = 20
const MAX_COMMIT_COUNT = 5

const LABELS: Record<StateEntry['kind'], string> = {
  task: 'task, still open',
  plan: 'plan file last used',
  procedure: 'command or skill last used',
  test: 'tests passed',
  build: 'build passed',
  retry: 'worked',
  remote: 'remote command worked',
}

function describeEntry({ kind, item, text, failure, endedBy }: StateEntry): string {
  const variant =
    failure &&
    ` after ${inline(failure.use.call.text ?? '')} failed with ${inline(keepEnds(failure.error, MAX_ERROR_CHARS))}`
  const laterFailure = endedBy && `, and failed in a later run (${timeOf(endedBy.atMs)})`
  return entry(`${timeOf(item.atMs)}, ${LABELS[kind]}${variant ?? laterFailure ?? ''}`, text)
}

export function describeState(history: History): string[] {
  return stateAt(history, listStateEntries(history)).map(describeEntry)
}

function listPaths(label: string, paths: string[], folder: string): string[] {
  const shown = paths.slice(0, MAX_LISTED_FILES).map((path) => inline(relativeTo(path, folder)))
  const rest = paths.length > shown.length ? `, and ${paths.length - shown.length} more` : ''
  return paths.length === 0 ? [] : [`- ${label}: ${shown.join(', ')}${rest}`]
}

function describeLastCheck({ uses, failures }: History): string[] {
  const index = uses.findLastIndex(({ checks }) => checks.length > 0)
  const use = uses[index]
  const check = use?.checks.find(({ isPassed }) => !isPassed) ?? use?.checks.at(-1)
  if (!use || !check) return []
  const error = check.isPassed ? undefined : failures.findLast((failure) => failure.use === use)?.error
  const cause = error === undefined ? '' : ` with ${inline(keepEnds(error, 2 * MAX_ERROR_CHARS))}`
  const hasChanged = uses.slice(index + 1).some(({ changedPaths }) => changedPaths.length > 0)
  const verdict = `${inline(check.label)} ${check.isPassed ? 'passed' : `failed${cause}`}`
  return [
    `- ${timeOf(use.call.atMs)}, the last check with a clear result: ${verdict}.${hasChanged ? ' Files have changed since.' : ''}`,
  ]
}

/** The state of files, git and tests. */
export function describeWork(history: History, { gitBranch, uncommittedPaths }: Checkout): string[] {
  const { uses, folder } = history
  const changed = uses.flatMap(({ changedPaths }) => changedPaths.map((path) => resolvePath(folder, path)))
  const commits = uses.flatMap(({ call, commits }) =>
    commits.map(({ sha, subject }) => ({ call, text: `${sha?.slice(0, 7) ?? ''} ${subject ?? ''}`.trim() })),
  )
  const shipped = uses.findLast(({ shipments }) => shipments.length > 0)
  return [
    ...(folder === '.'
      ? []
      : [`- Folder: ${inline(folder)}${gitBranch ? `, branch ${inline(gitBranch)}` : ''}`]),
    ...describeLastCheck(history),
    ...(uncommittedPaths?.length === 0 ? ['- Nothing is uncommitted, by git status.'] : []),
    ...listPaths('Uncommitted, by git status', uncommittedPaths ?? [], folder),
    ...listPaths(
      'Changed in the session, the latest first',
      [...new Set(changed.reverse())].filter((path) => path !== folder),
      folder,
    ),
    ...commits
      .filter(({ text }) => text !== '')
      .slice(-MAX_COMMIT_COUNT)
      .map(({ call, text }) => entry(`${timeOf(call.atMs)}, committed`, text)),
    ...(shipped?.shipments.map(({ label }) => entry(`${timeOf(shipped.call.atMs)}, last shipped`, label)) ??
      []),
  ]
}

/** Writes the lines that fit, each whole. */
export function writeState(lines: string[], room: Room): string {
  const heading = '## What the tool calls show (history, not orders)'
  const text = lines.reduce((sum, line) => (fits(`${sum}\n${line}`, room) ? `${sum}\n${line}` : sum), heading)
  return text === heading ? '' : text
}
