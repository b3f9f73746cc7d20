/** Did the hook or a setting help? */
import { type Applied, isOpen, listApplied, toAppliedEvents } from '@tidemark/advisor/applied'
import { compareBeforeAfter, MIN_SIDE } from '@tidemark/analysis/compare'
import { readJsonLines } from '@tidemark/config/advisor/files'
import { appliedPath } from '@tidemark/config/advisor/paths'
import type { AppliedChange, Helped, HelpedQuery, JudgedChange } from '@tidemark/contract/pages/helped'
import { listWords } from '@tidemark/contract/words/compare'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import { totalUsage } from '@tidemark/store/queries'
import { hashKey } from '@tidemark/transcripts/hash-key'
import type { Context } from '../../context.ts'
import { onThisMachine } from '../../machines.ts'
import { listProjects } from '../../projects.ts'
import { loadCosted } from './costs.ts'
import { countSince } from './counts.ts'
import { findObstacle } from './obstacle.ts'
import { chooseSides, loadCovered, type Sides } from './sides.ts'
import { giveVerdict, nameChange } from './words.ts'

const ONE_COMMAND_MS = 60_000

function describeChange(context: Context, change: Applied): AppliedChange {
  const { id, folder, fromMs, toMs } = change
  const folders = folder === null ? [] : listProjects(context).flatMap((project) => project.folders)
  return {
    id,
    title: nameChange(change),
    project: folders.find(({ key }) => hashKey(key) === folder)?.folder ?? null,
    from: new Date(fromMs).toISOString(),
    to: isOpen(change) ? null : new Date(toMs).toISOString(),
  }
}

function describeLeftOut(counts: Record<string, number>): string | false {
  const parts = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? `${formatCount(count)} ${what}` : [],
  )
  return parts.length > 0 && `Sessions left out of the comparison: ${parts.join('; ')}.`
}

function describeOthers({ together, cutBy }: Sides): (string | false)[] {
  const quote = (change: Applied): string => `“${nameChange(change)}”`
  return [
    together.length > 0 &&
      `${listWords(together.map(quote))} changed at about the same time, so they are judged together.`,
    cutBy !== undefined && `The comparison stops where ${quote(cutBy)} began or ended.`,
  ]
}

function judgeChange(context: Context, change: Applied, all: Applied[]): JudgedChange {
  const covered = loadCovered(context, change, all)
  const sides = chooseSides(change, all, covered, context.nowMs())
  const afterKeys = new Set(sides.after.map(({ key }) => key))
  const { sessions, unpricedCount } = loadCosted(
    context,
    [...sides.before.map(({ key }) => key), ...afterKeys],
    change.model,
  )
  // The advisor suggests fresh starts, so shorter sessions may be its effect. A threshold ends no session.
  const isLengthUnaffected = [change, ...sides.together].every(({ kind }) => kind === 'auto-compact')
  const found = compareBeforeAfter(
    sessions.map((session) => ({ ...session, isAfter: afterKeys.has(session.key) })),
    isLengthUnaffected,
  )
  const { before, after } = found
  const { counts, note } = countSince(context, change, covered)
  const described = describeChange(context, change)
  const earlierCount = sessions.filter(({ key }) => !afterKeys.has(key)).length
  const obstacle =
    findObstacle(
      context,
      { ...change, project: described.project },
      all,
      afterKeys.size > 0 ? counts : null,
    ) ??
    (earlierCount < MIN_SIDE.sessionCount
      ? `A comparison needs ${MIN_SIDE.sessionCount} priced sessions from before the change, and has ${countOf(earlierCount, 'session')}.`
      : null)
  const isUndoable = isOpen(change) && change === all.findLast((each) => each.kind !== 'hook' && isOpen(each))
  return {
    ...described,
    ...giveVerdict(change, found, { isComplete: sides.isComplete, obstacle, isUndoable }),
    counts,
    measures: [
      {
        measure: 'cost',
        before: before.usdPerRequest,
        after: after.usdPerRequest,
        change: found.costChange,
        promised: change.forecast?.costChange ?? null,
      },
      {
        measure: 'rounds',
        before: before.roundsPerSession,
        after: after.roundsPerSession,
        change: found.roundChange,
        promised: change.forecast?.roundChange ?? null,
      },
    ],
    beforeSessionCount: before.sessionCount,
    afterSessionCount: after.sessionCount,
    caveats: [
      change.isInferred &&
        'The day of the install was not recorded, so it is that of the hook’s earliest trace.',
      note,
      ...describeOthers(sides),
      describeLeftOut({
        'running, or running across a change': sides.unfinishedCount,
        'not fully priced': unpricedCount,
        'with a model or project that the other side lacks': afterKeys.size > 0 ? found.unmatchedCount : 0,
      }),
      found.costChange && 'Anything else that changed then, such as the client or your work, shows here too.',
    ].filter((caveat) => typeof caveat === 'string'),
  }
}

/** The latest first. Of the hooks that one command installed, that of the most used agent leads. */
function readApplied(context: Context): Applied[] {
  const all = listApplied(toAppliedEvents(readJsonLines(appliedPath(context.dataDir))))
  const requestsOf = ({ agent }: Applied): number =>
    totalUsage(context, onThisMachine(context, { agent: agent ?? undefined })).requestCount
  const isOneCommand = (a: Applied, b: Applied): boolean =>
    a.kind === 'hook' && b.kind === 'hook' && Math.abs(a.fromMs - b.fromMs) < ONE_COMMAND_MS
  return all.toSorted((a, b) => (isOneCommand(a, b) && requestsOf(b) - requestsOf(a)) || b.id - a.id)
}

export function viewHelped(context: Context, query: HelpedQuery): Helped {
  const all = readApplied(context)
  const chosen = all.find(({ id }) => id === query.change) ?? all.find(isOpen) ?? all[0]
  const judged = chosen ? judgeChange(context, chosen, all.toReversed()) : null
  return {
    headline: judged?.headline ?? 'There is nothing to judge until you install the hook or apply a setting.',
    changes: all.map((change) => describeChange(context, change)),
    judged,
  }
}
