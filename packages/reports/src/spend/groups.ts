/** The totals by day, model, branch and so on: exported whole, or a page at a time for the Cost page. */
import { PARTS_PER_USD } from '@tidemark/analysis/cost'
import { compareText, sortBy } from '@tidemark/analysis/lists'
import { totalTokens } from '@tidemark/analysis/sessions'
import type { SpendList, SpendQuery } from '@tidemark/contract/pages/spend'
import type { Grouping } from '@tidemark/contract/v1/enums'
import type { GroupTotals, Totals } from '@tidemark/contract/v1/exports'
import type { Filter, TotalsQuery } from '@tidemark/contract/v1/filter'
import { isPeriod, isPersonal } from '@tidemark/contract/words/spend'
import {
  findSessionsHidingRounds,
  findUnmeteredSessions,
  GROUP_COUNTERS,
  type GroupCounter,
  type GroupPart,
  NO_USAGE_TOTAL,
  queryGroupParts,
  type UsageTotal,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { compareNames, groupNamer } from '../machines.ts'
import { amountOfSpend } from '../money.ts'
import { projectFinder } from '../projects.ts'
import { toScope } from '../scope.ts'
import { exportTotals, sumTokens, toTotals } from '../totals.ts'
import { DEFINITIONS } from './groupings.ts'

type Group = Pick<GroupTotals, 'key' | 'repository'> & {
  total: UsageTotal & Record<GroupCounter, number>
  parts: GroupPart[]
}

const NO_TOTAL = { ...NO_USAGE_TOTAL, roundCount: 0, inferredRequestCount: 0, inferredCostParts: 0 }

/** Periods are in order of time, machines and people of their names, and the rest costliest first. What has no key is last. */
function findGroups(context: Context, filter: Filter, by: Grouping): Group[] {
  const { source, nameDay } = DEFINITIONS[by]
  const findProject = source === 'project' || source === 'branch' ? projectFinder(context) : null
  const projectOf = (projectKey: string | null = null): string | null =>
    findProject?.({ projectKey })?.id ?? null
  const rename = isPersonal(by) ? groupNamer(context, by) : source === 'project' ? projectOf : null
  const groups = new Map<string | null, Group>()
  for (const part of queryGroupParts(context, toScope(context, filter), source)) {
    const name = typeof part.key === 'number' ? (nameDay?.(part.key) ?? null) : part.key
    const key = rename ? rename(name) : name
    const repository = key === null ? null : projectOf(part.projectKey)
    const id = repository === null ? key : `${key} ${repository}`
    const group = groups.get(id) ?? { key, repository, total: { ...NO_TOTAL }, parts: [] }
    groups.set(id, group)
    group.parts.push(part)
    for (const counter of GROUP_COUNTERS) group.total[counter] += part[counter] ?? 0
  }
  return [...groups.values()].sort(
    (a, b) =>
      Number(a.key === null) - Number(b.key === null) ||
      (isPersonal(by) ? compareNames(a.key ?? '', b.key ?? '') : 0) ||
      (nameDay ? 0 : b.total.costParts - a.total.costParts) ||
      compareText(a.key ?? '', b.key ?? '') ||
      compareText(a.repository ?? '', b.repository ?? ''),
  )
}

function sessionKeysOf({ parts }: Group): Set<number> {
  const keys = new Set<number>()
  for (const { sessionKeys = [] } of parts) for (const key of sessionKeys) keys.add(key)
  return keys
}

const overlap = (keys: Set<number>, others: Set<number>): boolean =>
  others.size > 0 && [...keys].some((key) => others.has(key))

export function exportGroups(context: Context, query: Filter & { by: Grouping }): GroupTotals[] {
  const unmetered = new Set(findUnmeteredSessions(context.store))
  return findGroups(context, query, query.by).map((group) => {
    const { key, repository, total, parts } = group
    const sessions = sessionKeysOf(group)
    const models = parts.map(({ unpricedModel }) => unpricedModel).filter((model) => model !== undefined)
    const unpricedModels = [...new Set(models)]
    const totals = toTotals(total, {
      sessionCount: sessions.size,
      hasUnmetered: overlap(sessions, unmetered),
      roundCount: total.roundCount,
      unpricedModels,
    })
    return Object.assign({ key, repository }, totals, {
      inferredRequestCount: total.inferredRequestCount,
      inferredCostUsd: totals.costUsd === null ? null : total.inferredCostParts / PARTS_PER_USD,
    })
  })
}

export function exportTotalsBy(context: Context, { by, ...filter }: TotalsQuery): Totals | GroupTotals[] {
  return by ? exportGroups(context, { ...filter, by }) : exportTotals(context, filter)
}

export function listSpend(context: Context, query: SpendQuery): SpendList {
  const { by, sort, order, limit, offset } = query
  const groups = findGroups(context, query, by).filter(
    ({ total }) => total.requestCount + total.chargeCount + total.roundCount > 0,
  )
  const sizeOf = ({ key, total }: Group): number | null => {
    if (key === null) return null
    if (sort === 'at' && isPeriod(by)) return Date.parse(key)
    return sort === 'tokens' ? totalTokens(total) : total.costParts
  }
  const unmetered = new Set(findUnmeteredSessions(context.store))
  const hidingRounds = new Set(findSessionsHidingRounds(context.store))
  const sorted = isPersonal(by) ? groups : sortBy(groups, sizeOf, order)
  // What has no key can be most of the spend, so it ends the first page.
  if (sorted.at(-1)?.key === null) sorted.splice(limit - 1, 0, ...sorted.splice(-1))
  const page = sorted.slice(offset, offset + limit)
  const items = page.map((group) => {
    const { key, repository, total } = group
    const sessions = sessionKeysOf(group)
    const { requestCount, roundCount, costParts, inferredCostParts, inferredRequestCount } = total
    return {
      key,
      repository,
      filter: DEFINITIONS[by].filterOf(group, query, context),
      sessionCount: sessions.size,
      requestCount,
      roundCount: roundCount === 0 && overlap(sessions, hidingRounds) ? null : roundCount,
      ...sumTokens(total),
      spend: amountOfSpend(total, overlap(sessions, unmetered)),
      inferredShare:
        costParts > 0 ? inferredCostParts / costParts : inferredRequestCount / (requestCount || 1),
    }
  })
  return { by, items, total: groups.length, limit, offset }
}
