/** Opens Compare's groups in the list of sessions. */
import type { SessionQuery } from '@tidemark/contract/pages/sessions'
import type { Context } from '../context.ts'
import { toFoldedScope } from '../scope.ts'
import { findJudgedSessions } from './fair.ts'
import { findSides } from './own-cohorts.ts'
import { type ComparedSession, exclusionByRounds, flawOf, isTraced, loadSample } from './sample.ts'
import { sortWork } from './work.ts'

export const namesComparedGroup = ({
  comparable,
  traced,
  work,
  type,
  judged,
  cohort,
}: SessionQuery): boolean => Boolean(comparable || traced || work || type || judged || cohort)

/** Null if the query names none of Compare's groups. */
export function selectCompared(context: Context, query: SessionQuery): ComparedSession[] | null {
  const { comparable, traced, work, type, judged, cohort, against, side = 'first' } = query
  if (!namesComparedGroup(query)) return null
  const scope = toFoldedScope(context, query)
  const sideOf = cohort && findSides(context, { cohort, against })
  const sample = loadSample(context.store, scope)
  const judgedKeys = judged && findJudgedSessions(sample, judged)
  const ofWork = work && new Set(sortWork(context, sample).groups.get(work)?.flat())
  const exclude = cohort ? flawOf : exclusionByRounds
  return sample.filter(
    (session) =>
      (!comparable || exclude(session) === null) &&
      (!traced || isTraced(session)) &&
      (!ofWork || ofWork.has(session)) &&
      (!type || (isTraced(session) && session.trace.sessionType === type)) &&
      (!judgedKeys || judgedKeys.has(session.key)) &&
      (!sideOf || sideOf(session) === side),
  )
}
