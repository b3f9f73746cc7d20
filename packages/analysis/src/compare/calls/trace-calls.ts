import { pairCalls, type SessionOutcome } from '../../outcomes/index.ts'
import { type Lane, type LaneItem, MAIN_LANE, type Session } from '../../sessions/index.ts'
import { classifySession } from './session-type.ts'
import { type TraceStep, traceSteps } from './steps.ts'
import type { CallTrace } from './trace.ts'

/** Traces the main lane's tool calls. The user's own shell commands do not count as calls. */
export function traceCalls(session: Session, { commits, uses }: SessionOutcome): CallTrace {
  const lane = session.lanes.find(({ lane }) => lane === MAIN_LANE)
  const steps = lane ? listSteps(lane, new Set(commits.map(({ item }) => item))) : []
  return traceSteps(steps, classifySession(uses))
}

function listSteps(lane: Lane, commitCalls: ReadonlySet<LaneItem>): TraceStep[] {
  const results = new Map(pairCalls(lane).map(({ call, result }) => [call, result]))
  const steps: TraceStep[] = []
  let requestsBeforeSegment = 0
  let hasEndedTurn = false
  for (const entry of lane.entries) {
    const { isInherited, requestsBefore } = entry
    if (entry.type === 'round') {
      const { roundNumber, trigger } = entry
      const contextBeforeTokens = entry.before?.contextTokens ?? entry.reportedPreTokens ?? 0
      steps.push({
        type: 'round',
        roundNumber,
        trigger,
        contextBeforeTokens,
        isAtPause: hasEndedTurn,
        isInherited,
      })
      requestsBeforeSegment = requestsBefore
    } else if (entry.kind === 'file-change' && entry.path !== null) {
      steps.push({ type: 'file-change', path: entry.path })
    } else if (entry.kind === 'reply') {
      hasEndedTurn = true
    } else if (entry.kind === 'call' && !entry.detail?.isByUser) {
      hasEndedTurn = false
      const result = results.get(entry) ?? null
      const request = requestsBefore > requestsBeforeSegment ? lane.requests[requestsBefore - 1] : undefined
      steps.push({
        type: 'call',
        tool: entry.tool ?? 'other',
        status: result?.status ?? null,
        contextTokens: request?.contextTokens ?? 0,
        path: entry.path ?? result?.path ?? null,
        extent: result && describeExtent(result),
        isCommit: commitCalls.has(entry),
        isInherited,
      })
      const otherPaths =
        result?.status === 'ok' ? (entry.detail?.otherPaths ?? result.detail?.otherPaths) : undefined
      for (const path of otherPaths ?? []) steps.push({ type: 'file-change', path })
    }
  }
  return steps
}

/** Where no range is recorded, the content tells one page of a file from another. */
function describeExtent({ detail, contentHash }: LaneItem): string {
  return detail?.range ? `${detail.range.startLine}+${detail.range.lineCount}` : `#${contentHash}`
}
