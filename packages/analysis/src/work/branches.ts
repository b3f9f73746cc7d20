/** The folder and branch of each of a session's requests. */
import { MAIN_LANE, type Request } from '../sessions/index.ts'

const LONG_LIVED = /^(?:main|master|trunk|dev|develop|development|next|staging|prod|production|release)$/

/** A branch that is named for one piece of work, and so can stand for its pull request. */
export const isTopicBranch = (branch: string | null): branch is string =>
  branch !== null && !LONG_LIVED.test(branch)

/** Claude Code writes `HEAD` where no branch is checked out. */
export const namedBranch = (recorded: string | null | undefined): string | null =>
  recorded === 'HEAD' ? null : recorded || null

export type PlacedRequest = {
  request: Request
  cwd: string | null
  branch: string | null
  /** On a detached HEAD, as in a rebase, the branch that was left. */
  lastBranch: string | null
}

/** The client's own calls can be logged apart, with no folder. They are where the conversation then was. */
export function placeRequests(requests: Request[]): PlacedRequest[] {
  const latest = new Map<string, PlacedRequest>()
  return requests.map((request) => {
    const { lane, cwd = null, gitBranch, purpose, metering } = request
    const previous = latest.get(lane) ?? latest.get(MAIN_LANE)
    if (previous && cwd === null && (purpose !== 'ordinary' || metering)) return { ...previous, request }
    const branch = namedBranch(gitBranch)
    const lastBranch = gitBranch === 'HEAD' ? (previous?.lastBranch ?? null) : branch
    const placed = { request, cwd, branch, lastBranch }
    latest.set(lane, placed)
    return placed
  })
}

/** The lane's last request up to a time, else the session's. */
export function findLatest(placed: PlacedRequest[], lane: string, atMs: number): PlacedRequest | undefined {
  const isEarlier = ({ request }: PlacedRequest): boolean => (request.atMs ?? 0) <= atMs
  return (
    placed.findLast((each) => each.request.lane === lane && isEarlier(each)) ?? placed.findLast(isEarlier)
  )
}
