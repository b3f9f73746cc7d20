/** Two cohorts that the user defines by filter. */
import { compareGroups, compareRates, shareReaching } from '@tidemark/analysis/compare'
import { groupBy } from '@tidemark/analysis/lists'
import { foldCase } from '@tidemark/analysis/summary'
import type { CohortQuery, OwnCohorts } from '@tidemark/contract/pages/compare'
import { SESSION_TYPES, type SessionType } from '@tidemark/contract/pages/enums'
import {
  COHORT_KEYS,
  type CohortFilter,
  formatCohortFilter,
  parseCohortFilter,
} from '@tidemark/contract/words/cohort-filter'
import { countOf, formatShare } from '@tidemark/contract/words/format'
import { scanSessions } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { periodOf } from '../dates.ts'
import { BadQuery } from '../errors.ts'
import { parseFilter, toFoldedScope, toScope } from '../scope.ts'
import { findMedianUsd } from './median-cost.ts'
import { flawOf, loadSample, type SampledSession, sortOut, toCohortSessions, tracesOf } from './sample.ts'

type Side = 'first' | 'second' | 'overlap'
type Cohort = CohortFilter & { type?: SessionType }

function findType(typed: string): SessionType {
  const type = SESSION_TYPES.find((candidate) => candidate === foldCase(typed))
  if (type) return type
  throw new BadQuery(`There is no session type "${typed}". Choose from: ${SESSION_TYPES.join(', ')}.`)
}

/** It needs no index, so that a command can refuse a cohort before it reads anything. */
export function readCohort(text: string, nowMs: number): Cohort {
  const filter = parseCohortFilter(text)
  if (filter === null) {
    throw new BadQuery(
      `"${text}" is not a cohort. Write terms such as "project:shop since:2026-03-01", using each of ${COHORT_KEYS.join(', ')} at most once.`,
    )
  }
  parseFilter(filter, nowMs)
  return { ...filter, type: filter.type === undefined ? undefined : findType(filter.type) }
}

function matchCohort(context: Context, text: string): (session: SampledSession) => boolean {
  const { type, ...filter } = readCohort(text, context.nowMs())
  const keys = new Set(scanSessions(context.store, toScope(context, filter), []).map(({ key }) => key))
  return ({ key, trace }) => keys.has(key) && (type === undefined || trace?.sessionType === type)
}

/** A session that matches both filters is evidence for neither. */
export function findSides(
  context: Context,
  { cohort, against }: Pick<CohortQuery, 'cohort' | 'against'>,
): (session: SampledSession) => Side | null {
  const isInFirst = matchCohort(context, cohort)
  const isInSecond = against
    ? matchCohort(context, against)
    : (session: SampledSession) => !isInFirst(session)
  return (session) => {
    if (isInFirst(session)) return isInSecond(session) ? 'overlap' : 'first'
    return isInSecond(session) ? 'second' : null
  }
}

/** It describes the outcomes, and gives no verdict. */
function headlineOf({ first, second, gaps, overlapCount }: Omit<OwnCohorts, 'headline'>): string {
  if (first.sessionCount === 0 || second.sessionCount === 0) {
    const [empty, other] = first.sessionCount === 0 ? ['A', 'B'] : ['B', 'A']
    return overlapCount > 0
      ? `Every session of cohort ${empty} is also in ${other}, so there is nothing to compare.`
      : `Cohort ${empty} has no sessions, so there is nothing to compare.`
  }
  const { adjusted, likeLengthShares } = gaps.find(({ rung }) => rung === 'committed') ?? {}
  const [firstShare, secondShare] =
    likeLengthShares ?? [first, second].map((ladder) => shareReaching(ladder, 'committed'))
  if (!firstShare || !secondShare)
    return `Too few sessions to compare: ${countOf(first.sessionCount, 'session')} in cohort A and ${countOf(second.sessionCount, 'session')} in B.`
  const shares = `${formatShare(firstShare.value)} of cohort A committed or shipped, against ${formatShare(secondShare.value)} of B`
  if (!adjusted) return `${shares}; too few are of like length to allow for that.`
  const isClear = adjusted.low > 0 || adjusted.high < 0
  return `At like length, ${shares}${isClear ? '' : ': no clear gap'}.`
}

export function compareOwnCohorts(context: Context, query: CohortQuery): OwnCohorts {
  const scope = toFoldedScope(context, query)
  const sideOf = findSides(context, query)
  const { counted, leftOut } = sortOut(
    loadSample(context.store, scope, new Set()).filter((session) => sideOf(session)),
    flawOf,
  )
  const sides = groupBy(counted, sideOf)
  const [first, second] = [sides.get('first') ?? [], sides.get('second') ?? []]
  const groups = compareGroups(toCohortSessions(first), toCohortSessions(second))
  const describe = (text: string | undefined, sessions: SampledSession[]) => ({
    filter: text === undefined ? null : formatCohortFilter(readCohort(text, context.nowMs())),
    compactedCount: sessions.filter(({ mainRoundCount }) => mainRoundCount > 0).length,
    medianUsd: findMedianUsd(sessions),
  })
  const figures = {
    period: periodOf(counted, scope),
    overlapCount: sides.get('overlap')?.length ?? 0,
    leftOut,
    first: { ...describe(query.cohort, first), ...groups.first },
    second: { ...describe(query.against || undefined, second), ...groups.second },
    gaps: groups.gaps,
    rates: compareRates(tracesOf(first), tracesOf(second)),
  }
  return { headline: headlineOf(figures), ...figures }
}
