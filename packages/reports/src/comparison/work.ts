/** Sorts sessions into pieces of work: a whole chain, or a session that is in none. */
import type { Chain } from '@tidemark/analysis/compare'
import { groupBy } from '@tidemark/analysis/lists'
import type { WorkGroup } from '@tidemark/contract/pages/enums'
import type { Context } from '../context.ts'
import { loadChainLinks } from './chain-links.ts'
import { type ComparedSession, exclusionOf } from './sample.ts'

export type Work = ComparedSession[]

export type SortedWork = {
  groups: Map<WorkGroup | null, Work[]>
  /** The chains that are in no group, by reason. */
  leftOut: Map<string, number>
}

/** Null for a chain with a round in it, since that work was both handed off and compacted. */
function groupOf(work: Work): WorkGroup | null {
  const hasRound = work.some(({ mainRoundCount }) => mainRoundCount > 0)
  if (work.length === 1) return hasRound ? 'compacted' : 'uninterrupted'
  return hasRound ? null : 'handed-off'
}

function reasonToLeaveOut({ members, isStartMissing }: Chain<unknown>, counted: Work): string | null {
  if (isStartMissing) return 'whose start is not in the index'
  if (counted.length < members.length) return 'with a session that the filters or Compare leave out'
  return groupOf(counted) === null ? 'that also had a compaction' : null
}

/** `sessions` are those that pass the filters. A chain counts only if all of it is there. */
export function sortWork(context: Context, sessions: ComparedSession[]): SortedWork {
  const { chains } = loadChainLinks(context.store)
  const counted = sessions.filter((session) => exclusionOf(session) === null)
  const works: Work[] = []
  const leftOut = new Map<string, number>()
  for (const [chain, members] of groupBy(counted, ({ key }) => chains.get(key))) {
    const reason = chain ? reasonToLeaveOut(chain, members) : null
    if (reason !== null) leftOut.set(reason, (leftOut.get(reason) ?? 0) + 1)
    else if (chain) works.push(members)
    else for (const session of members) works.push([session])
  }
  return { groups: groupBy(works, groupOf), leftOut }
}
