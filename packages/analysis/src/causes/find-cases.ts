/** Looks for each kind of waste in a lane, in their order, so that no token is charged to two. */
import { type Lane, type LaneItem, MAIN_LANE } from '../sessions/index.ts'
import { type Attribution, type FileUse, type Load, sendLoads } from '../window/index.ts'
import type { Case, WasteKind } from './case.ts'
import { findLastTouches, findNeverLeft } from './never-left.ts'
import { findRereads } from './rereads.ts'
import { splitSegments } from './segments.ts'
import { findTaskChanges } from './task-changes.ts'
import { findWholeFiles } from './whole-files.ts'

export type LaneEvidence = {
  lane: Lane
  cwd: string | null
  attribution: Attribution
  fileUses: FileUse[]
  /** The results that a round's bill charges as re-reading. */
  billed: ReadonlySet<LaneItem>
  commits: ReadonlySet<LaneItem>
}

/** What each new task's first request sends of the tasks before it, less what is charged elsewhere. */
function sizeEarlierTasks({ attribution, billed }: LaneEvidence, changes: LaneItem[], taken: Load[]): Case[] {
  const open = attribution.holdings.filter(
    ({ source, item }) => source !== 'standing' && !(item && billed.has(item)),
  )
  const openTokens = sendLoads(attribution, open)
  const takenTokens = sendLoads(attribution, taken)
  const promptsByRequest = new Map(changes.map((prompt) => [prompt.requestsBefore, prompt]))
  const cases: Case[] = []
  let countedTokens = 0
  for (const [requestIndex, survival] of attribution.survival.entries()) {
    countedTokens *= survival
    const item = promptsByRequest.get(requestIndex)
    if (!item) continue
    const oldTokens = survival * ((openTokens[requestIndex - 1] ?? 0) - (takenTokens[requestIndex - 1] ?? 0))
    if (oldTokens - countedTokens >= 1)
      cases.push({ item, path: null, requestIndex, tokens: oldTokens - countedTokens })
    countedTokens = oldTokens
  }
  return cases
}

export function findCases(evidence: LaneEvidence): Record<WasteKind, Case[]> {
  const { lane, attribution, fileUses, billed, commits, cwd } = evidence
  // A subagent has one task, and is itself the remedy for files that never leave.
  const isMain = lane.lane === MAIN_LANE
  const lastTouches = isMain ? findLastTouches(lane, fileUses) : null
  const found = splitSegments(lane, attribution, fileUses, billed).map((segment) => {
    const rereads = findRereads(segment, attribution)
    const repeated = new Set(rereads)
    const firstReads = segment.reads.filter((read) => !repeated.has(read))
    const wholeFiles = findWholeFiles(segment, firstReads)
    const changes = isMain ? findTaskChanges(segment, commits) : []
    const partlyUsed = new Set(wholeFiles.map(({ read }) => read))
    const lastTaskIndex = changes.at(-1)?.requestsBefore ?? 0
    const untaken = firstReads.filter((read) => !partlyUsed.has(read) && read.requestIndex >= lastTaskIndex)
    return {
      rereads,
      wholeFiles,
      changes,
      neverLeft: lastTouches ? findNeverLeft(segment, untaken, lastTouches, cwd) : [],
    }
  })
  const rereads = found.flatMap((each) => each.rereads)
  const wholeFiles = found.flatMap((each) => each.wholeFiles)
  return {
    rereads,
    'whole-files': wholeFiles,
    'many-tasks': sizeEarlierTasks(
      evidence,
      found.flatMap((each) => each.changes),
      [...rereads, ...wholeFiles],
    ),
    'never-left': found.flatMap((each) => each.neverLeft),
  }
}
