/** How each grouping names the store's groups, and which filter keeps one of them. */
import { type Grouping, NOT_RECORDED } from '@tidemark/contract/v1/enums'
import type { GroupTotals } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import type { GroupedBy } from '@tidemark/store/queries'
import { addDays, addMonths, parseISO, startOfISOWeek } from 'date-fns'
import type { Context } from '../context.ts'
import { localDay } from '../dates.ts'
import { modelName } from '../money.ts'
import { parseFilter } from '../scope.ts'

type GroupName = Pick<GroupTotals, 'key' | 'repository'>

type Definition = {
  source: GroupedBy
  /** For a grouping that gathers days. */
  nameDay?: (dayMs: number) => string
  /** What to add to the user's filter to keep only this group. */
  filterOf: (name: GroupName, filter: Filter, context: Context) => Record<string, string>
}

/** The user's own dates stay where they cut into the period. */
function period(nameDay: (dayMs: number) => string, next: (start: Date) => Date): Definition {
  return {
    source: 'day',
    nameDay,
    filterOf({ key }, filter, context) {
      if (key === null) return {}
      const { sinceMs = -Infinity, untilMs = Infinity } = parseFilter(filter, context.nowMs())
      const [startMs, endMs] = [Number(parseISO(key)), Number(next(parseISO(key)))]
      return {
        ...(sinceMs <= startMs && { since: localDay(startMs) }),
        ...(untilMs >= endMs && { until: localDay(Number(addDays(endMs, -1))) }),
      }
    },
  }
}

export const DEFINITIONS: Record<Grouping, Definition> = {
  day: period(localDay, (start) => new Date(start.setHours(24))),
  week: period(
    (dayMs) => localDay(Number(startOfISOWeek(dayMs))),
    (start) => addDays(start, 7),
  ),
  month: period(
    (dayMs) => localDay(dayMs).slice(0, -3),
    (start) => addMonths(start, 1),
  ),
  model: { source: 'model', filterOf: ({ key }) => ({ model: modelName(key) }) },
  agent: { source: 'agent', filterOf: ({ key }) => ({ agent: key ?? '' }) },
  repository: { source: 'project', filterOf: ({ key }) => ({ repository: key ?? NOT_RECORDED }) },
  branch: {
    source: 'branch',
    filterOf: ({ key, repository }): Record<string, string> =>
      key === null ? { branch: NOT_RECORDED } : { branch: key, repository: repository ?? NOT_RECORDED },
  },
  'pull-request': { source: 'pullRequest', filterOf: ({ key }) => ({ pullRequest: key ?? NOT_RECORDED }) },
  machine: { source: 'machine', filterOf: ({ key }) => ({ machine: key ?? NOT_RECORDED }) },
  person: { source: 'machine', filterOf: ({ key }) => ({ person: key ?? NOT_RECORDED }) },
}
