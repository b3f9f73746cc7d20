/** The files that matter, the latest first. */
import type { Fact, Knowledge } from '../facts/index.ts'
import type { LaneItem } from '../sessions/index.ts'
import { isInside, resolvePath } from '../shell/index.ts'
import type { Entry } from './entry.ts'

const MAX_LISTED_FILES = 18
const MAX_READ_FILES = 6
const PLAN = /(?:\/plans?\/[^/]+|\b(?:plan|todo)\b[^/]*)\.md$/i

const lastSaid = ({ item, repeats }: Fact): LaneItem => repeats.at(-1) ?? item

function listPaths(paths: string[], folder: string): string {
  const namesByFolder = new Map<string, string[]>()
  for (const path of paths.slice(0, MAX_LISTED_FILES)) {
    const shown = isInside(path, folder) ? path.slice(folder.length + 1) : path
    const parent = shown.slice(0, shown.lastIndexOf('/') + 1)
    namesByFolder.set(parent, [...(namesByFolder.get(parent) ?? []), shown.slice(parent.length)])
  }
  const groups = Array.from(namesByFolder, ([parent, names]) =>
    parent !== '' && names.length > 2
      ? `\`${parent}{${names.join(',')}}\``
      : names.map((name) => `\`${parent}${name}\``).join(', '),
  )
  const restCount = paths.length - MAX_LISTED_FILES
  return groups.join(', ') + (restCount > 0 ? `, and ${restCount} more` : '')
}

export function changedSince({ uses, folder }: Knowledge, useIndex: number): string[] {
  const paths = uses
    .slice(useIndex + 1)
    .flatMap(({ changedPaths }) => changedPaths.map((path) => resolvePath(folder, path)))
  return [...new Set(paths.toReversed())].filter((path) => path !== folder)
}

export function fileEntries(knowledge: Knowledge): Entry[] {
  const { facts, uses, folder, positionOf } = knowledge
  const lastCommit = uses.findLastIndex(({ commits }) => commits.length > 0)
  const plans = facts
    .flatMap(({ kind, subject }) =>
      kind.startsWith('file-') && subject && PLAN.test(subject) ? subject : [],
    )
    .slice(-1)
  const uncommitted = changedSince(knowledge, lastCommit).filter((path) => !plans.includes(path))
  const listed = new Set([...plans, ...uncommitted])
  const pathsOf = (kind: Fact['kind']): string[] =>
    facts
      .filter((fact) => fact.kind === kind && !listed.has(fact.subject ?? ''))
      .sort((a, b) => positionOf(lastSaid(b)) - positionOf(lastSaid(a)))
      .flatMap(({ subject }) => (subject !== null && listed.add(subject) ? subject : []))
  const groups: [string, string[], number][] = [
    ['The plan', plans, 1.25],
    [lastCommit === -1 ? 'Changed, with no commit seen' : 'Changed since the last commit', uncommitted, 1.2],
    [lastCommit === -1 ? 'Also edited' : 'Changed before the last commit', pathsOf('file-edited'), 0.7],
    ['Read most recently', pathsOf('file-read').slice(0, MAX_READ_FILES), 0.5],
  ]
  return groups
    .filter(([, paths]) => paths.length > 0)
    .map(([label, paths, priority]) => ({
      section: 'files',
      text: `${label}: ${listPaths(paths, folder)}`,
      priority,
      item: null,
    }))
}
