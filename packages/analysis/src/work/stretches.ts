/** Cuts a session into stretches: requests with one folder and branch, and no pull request opened between them. */
import { countAtMost, groupBy } from '../lists.ts'
import { MAIN_LANE, type Request, type Session } from '../sessions/index.ts'
import { findLatest, isTopicBranch, namedBranch, type PlacedRequest, placeRequests } from './branches.ts'
import type { PullRequestClue } from './pull-requests.ts'

export type Stretch = Omit<PlacedRequest, 'request'> & {
  startedAtMs: number | null
  /** The session's pull request that this work led up to, or followed with no change of branch in sight. */
  leadsTo: string | null
}

type Cut = {
  /** At least one, in order of their start. */
  stretches: Stretch[]
  /** The position of a request's stretch, or of the one that a lane was in at a time. */
  stretchOf: (at: Request | { lane: string; atMs: number | null }) => number
}

/** Of the requests since the last pull request: those on the checked-out branch, and on the one it was made from. */
function findLeadUp(since: PlacedRequest[], { lane, checkedOut }: PullRequestClue): PlacedRequest[] {
  const isOnBranch = ({ lastBranch }: PlacedRequest): boolean => lastBranch === checkedOut
  const before = isTopicBranch(checkedOut) ? since.slice(0, Math.max(0, since.findIndex(isOnBranch))) : []
  const left = before.findLast(({ request }) => request.lane === lane || request.lane === MAIN_LANE)
  return [...before.filter(({ lastBranch }) => lastBranch === left?.lastBranch), ...since.filter(isOnBranch)]
}

export function cutStretches({ billedRequests, metadata }: Session, clues: PullRequestClue[]): Cut {
  const placed = placeRequests(billedRequests)
  const timesMs = clues.map(({ atMs }) => atMs)
  const stretches: Stretch[] = []
  const positions = new Map<object, number>()
  for (const [index, since] of groupBy(placed, ({ request }) =>
    countAtMost(timesMs, (request.atMs ?? 0) - 1),
  )) {
    const next = clues[index]
    const isBlind = ({ lastBranch }: PlacedRequest): boolean =>
      metadata.hidesBranchChanges ?? lastBranch === null
    const near = new Set(next ? findLeadUp(since, next) : since.filter(isBlind))
    const url = (next ?? clues.at(-1))?.url ?? null
    const keyOf = (each: PlacedRequest): string =>
      `${near.has(each)} ${each.branch === null} ${each.lastBranch} ${each.cwd}`
    for (const own of groupBy(since, keyOf).values()) {
      for (const { request } of own) positions.set(request, stretches.length)
      const [first] = own as [PlacedRequest]
      const { request, ...place } = first
      stretches.push({
        ...place,
        startedAtMs: request.atMs,
        leadsTo: near.has(first) ? url : null,
      })
    }
  }
  if (stretches.length === 0) {
    const branch = namedBranch(metadata.gitBranch)
    stretches.push({
      cwd: null,
      branch,
      lastBranch: branch,
      startedAtMs: metadata.startedAtMs,
      leadsTo: null,
    })
  }
  return {
    stretches,
    stretchOf: (at) =>
      positions.get(at) ?? positions.get(findLatest(placed, at.lane, at.atMs ?? 0)?.request ?? at) ?? 0,
  }
}
