/** Where the work stands: tests, commits and finished tasks. */
import { type Knowledge, plain, shorten } from '../facts/index.ts'
import { type JudgedUse, labelOf } from '../outcomes/index.ts'
import { parseCommandLine } from '../shell/index.ts'
import type { Entry } from './entry.ts'
import { changedSince } from './file-entries.ts'

const MAX_LISTED = 8
const MAX_COMMITS = 5
const MAX_COMMIT_CHARS = 140
const MAX_ERROR_CHARS = 300

const runs = ({ call }: JudgedUse, label: string): boolean =>
  call.tool === 'shell' && (parseCommandLine(call.text ?? '') ?? []).some((one) => labelOf(one) === label)

function checkEntries(knowledge: Knowledge): Entry[] {
  const { uses, failures } = knowledge
  const lastOf = (kind: string): number =>
    uses.findLastIndex(({ checks }) => checks.some((check) => check.kind === kind))
  return (['test', 'build'] as const).flatMap((kind): Entry | [] => {
    const index = lastOf(kind)
    const use = uses[index]
    const own = use?.checks.filter((check) => check.kind === kind) ?? []
    const check = own.find(({ isPassed }) => !isPassed) ?? own.at(-1)
    // A later test run says more than an older build.
    if (!use || !check || (kind === 'build' && index < lastOf('test'))) return []
    const unclear = uses.slice(index + 1).findLast((later) => runs(later, check.label))
    if (unclear) {
      const text = `The last ${kind} run, \`${check.label}\`, showed no clear result, so run it again first.`
      return { section: 'state', text, priority: 1.3, item: unclear.result }
    }
    const error = check.isPassed ? undefined : failures.find((failure) => failure.use === use)?.error
    const verdict = check.isPassed
      ? 'passed.'
      : `failed${error ? `: ${shorten(plain(error), MAX_ERROR_CHARS)}` : '.'}`
    const stale = check.isPassed
      ? ' Files have changed since.'
      : ' Files have changed since, so run it again first.'
    const since = changedSince(knowledge, index).length > 0 ? stale : ''
    return {
      section: 'state',
      text: `The last ${kind} run, \`${check.label}\`, ${verdict}${since}`,
      priority: 1.3,
      item: use.result,
    }
  })
}

function commitEntries({ facts, uses }: Knowledge): Entry[] {
  const commits = facts
    .filter(({ kind, source }) => kind === 'commit' && source === 'tool')
    .slice(-MAX_COMMITS)
  const shipped = uses.findLast(({ shipments }) => shipments.length > 0)
  const isAhead = shipped && uses.slice(uses.indexOf(shipped) + 1).some((use) => use.commits.length > 0)
  const shipments =
    shipped?.shipments.map(({ label }) => `${label}${isAhead ? ', with commits since' : ''}.`) ?? []
  return [
    ...commits.map(
      ({ text, item }, index): Entry => ({
        section: 'state',
        text: shorten(text.split(' … ')[0] ?? text, MAX_COMMIT_CHARS),
        priority: 1.1 - 0.25 * (commits.length - 1 - index),
        item,
      }),
    ),
    ...shipments.map(
      (text): Entry => ({ section: 'state', text, priority: 1, item: shipped?.result ?? null }),
    ),
  ]
}

function listEntries({ facts }: Knowledge): Entry[] {
  const done = facts.filter(
    ({ kind, source, settledBy }) => kind === 'task' && source === 'tool' && settledBy,
  )
  const references = facts.filter(({ kind }) => kind === 'reference').map(({ subject }) => subject)
  const lists: [label: string, texts: (string | null)[], priority: number][] = [
    ['Off the task list', done.map(({ text }) => text), 0.8],
    ['Pull requests and tickets named', references, 0.75],
  ]
  return lists
    .filter(([, texts]) => texts.length > 0)
    .map(([label, texts, priority]) => ({
      section: 'state',
      text: `${label}: ${texts.slice(-MAX_LISTED).join('; ')}`,
      priority,
      item: null,
    }))
}

export function stateEntries(knowledge: Knowledge, gitBranch: string | null): Entry[] {
  const place = `Folder \`${knowledge.folder}\`${gitBranch ? `, branch \`${gitBranch}\`` : ''}.`
  return [
    ...(knowledge.folder === '.'
      ? []
      : [{ section: 'state' as const, text: place, priority: 1, item: null }]),
    ...checkEntries(knowledge),
    ...commitEntries(knowledge),
    ...listEntries(knowledge),
  ]
}
