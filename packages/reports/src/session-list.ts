/** The Sessions page. */
import { foldCase } from '@tidemark/analysis/summary'
import type { SessionList, SessionQuery } from '@tidemark/contract/pages/sessions'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import { formatTimes } from '@tidemark/contract/words/session'
import {
  countSelection,
  cutsSessions,
  queryUnpriced,
  type SessionCounts,
  type SessionSelection,
  sortSelection,
} from '@tidemark/store/queries'
import { selectCompared } from './comparison/selection.ts'
import type { Context } from './context.ts'
import { periodOf } from './dates.ts'
import { describeNoRounds } from './hidden-rounds.ts'
import { unpricedName } from './money.ts'
import { listProjects } from './projects.ts'
import { toFoldedScope } from './scope.ts'
import { endingOfLive, toListedSessions } from './sessions.ts'

/** Each word, with the folders that have it in their path or their project's name. */
function findWords(context: Context, typed = ''): SessionSelection['filter']['words'] {
  return foldCase(typed)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => ({
      word,
      projectKeys: listProjects(context).flatMap(({ label, folders }) =>
        folders.filter(({ folder }) => foldCase(`${folder}\n${label}`).includes(word)).map(({ key }) => key),
      ),
    }))
}

function rankProjects(context: Context): Record<string, number> {
  const { compare } = new Intl.Collator('en', { numeric: true })
  const projects = listProjects(context).toSorted((a, b) => compare(a.label, b.label))
  return Object.fromEntries(projects.flatMap(({ folders }, rank) => folders.map(({ key }) => [key, rank])))
}

function selectSessions(context: Context, query: SessionQuery): SessionSelection {
  const scope = toFoldedScope(context, query)
  let sessionKeys = selectCompared(context, query)?.map(({ key }) => key)
  if (query.unpriced) {
    const models = queryUnpriced(context.store).filter((each) => unpricedName(each) === query.unpriced)
    const unpricedKeys = new Set(models.flatMap((each) => each.sessionKeys))
    sessionKeys = sessionKeys?.filter((key) => unpricedKeys.has(key)) ?? [...unpricedKeys]
  }
  return {
    scope: { ...scope, sessionKeys },
    // Compare's cohorts count whole sessions, so the lists that they open do too.
    counted: query.comparable || query.work || query.cohort ? {} : scope,
    filter: {
      ...query,
      words: findWords(context, query.q),
      endedWithinMs: query.live ? endingOfLive(context) : undefined,
    },
  }
}

function headlineOf(counts: SessionCounts, isPart: boolean): string {
  const { sessionCount, compactedCount, mostRoundCount: most, hidingCount } = counts
  const times = formatTimes(most)
  if (sessionCount === 0) return 'No sessions found.'
  if (most === 0 && (isPart || hidingCount > 0)) return `${describeNoRounds(counts)}.`
  if (sessionCount === 1) return `This session was ${most === 0 ? 'never compacted' : `compacted ${times}`}.`
  const all = countOf(sessionCount, 'session')
  if (most === 0) return `None of these ${all} was compacted.`
  if (compactedCount === 1) return `1 of these ${all} was compacted, ${times}.`
  const whole = sessionCount === 2 ? 'Both sessions' : `All ${all}`
  const subject = compactedCount === sessionCount ? whole : `${formatCount(compactedCount)} of these ${all}`
  return `${subject} were compacted, ${most === 1 ? 'once each' : `up to ${times} each`}.`
}

export function listSessions(context: Context, query: SessionQuery): SessionList {
  const { sort, order, limit, offset } = query
  const selection = selectSessions(context, query)
  const counts = countSelection(context.store, selection)
  const projectRanks = sort === 'project' ? rankProjects(context) : undefined
  const keys = sortSelection(context, selection, { sort, order, projectRanks }, query)
  const isPart = cutsSessions(selection.counted)
  return {
    items: toListedSessions(context, keys, selection.counted),
    total: counts.sessionCount,
    limit,
    offset,
    headline: headlineOf(counts, isPart),
    period: periodOf([counts], selection.scope),
    isPart,
  }
}
