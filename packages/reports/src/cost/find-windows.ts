/** An agent's usage windows, with roughly what each holds: enough to rank them before the few that are shown are summed. */
import {
  findRecordedSpans,
  findRecordedWindows,
  inferWindows,
  type PlanWindow,
  type Span,
} from '@tidemark/analysis/cost'
import { countAtMost, groupBy, sumOf } from '@tidemark/analysis/lists'
import { BUCKET_MS, startOfBucket } from '@tidemark/analysis/sessions'
import {
  findSessionsReading,
  type QuarterUsage,
  queryHits,
  queryWindowReadings,
  type Scope,
  sumQuarters,
  totalUsage,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { ofThisPerson } from '../machines.ts'

/** `costParts` and `tokens` are of every quarter hour that it touches. */
export type FoundWindow = PlanWindow & {
  agent: string
  /** Only these count in it, if it is set. */
  sessionKeys?: number[]
  costParts: number
  tokens: number
  limitTimesMs: number[]
}

/** When usage began in each quarter hour, or in its rest, that no recorded window covers. */
function findUncoveredTimes(
  context: Context,
  agent: string,
  quarters: QuarterUsage[],
  spans: Span[],
): number[] {
  const startsMs = spans.map(({ startMs }) => startMs)
  return quarters.flatMap(({ atMs }) => {
    const untilMs = atMs + BUCKET_MS
    const sinceMs = spans[countAtMost(startsMs, untilMs - 1) - 1]?.endMs ?? -Infinity
    if (sinceMs <= atMs) return atMs
    return sinceMs < untilMs &&
      totalUsage(context, ofThisPerson(context, { agent, sinceMs, untilMs })).chargeCount > 0
      ? sinceMs
      : []
  })
}

/** An account's windows are opened by all of its requests, so the other filters only choose what is shown in them. */
export function findWindows(context: Context, scope: Scope): FoundWindow[] {
  const { store } = context
  const [readings, hits] = [queryWindowReadings(store), queryHits(store)]
  const isNarrowed = Object.values({ ...scope, agent: undefined, hereOrOn: undefined }).some(
    (value) => value !== undefined,
  )
  const { sinceMs = -Infinity, untilMs = Infinity } = scope
  const sumByAgent = (within: Scope): Map<string, QuarterUsage[]> =>
    groupBy(sumQuarters(store, within), ({ agent }) => agent)
  const every = sumByAgent({ agent: scope.agent, hereOrOn: scope.hereOrOn })
  const chosen = isNarrowed
    ? sumByAgent({ ...scope, sinceMs: scope.sinceMs && startOfBucket(scope.sinceMs) })
    : every
  return [...chosen].flatMap(([agent, quarters]) => {
    const recorded = findRecordedWindows(readings.filter((row) => row.agent === agent))
    const spans = findRecordedSpans(recorded)
    const inferred = inferWindows(findUncoveredTimes(context, agent, every.get(agent) ?? [], spans), spans)
    const timesMs = quarters.map(({ atMs }) => atMs)
    const ownHits = hits.filter((hit) => hit.agent === agent)
    const hitTimesMs = ownHits.map(({ atMs }) => atMs)
    return [...recorded, ...inferred].flatMap((window) => {
      const { startMs, endMs, windowMinutes, fullAtMs, ownResets } = window
      if (endMs <= sinceMs || startMs >= untilMs) return []
      const sessionKeys = ownResets && findSessionsReading(store, agent, ownResets)
      const period = { sinceMs: startOfBucket(Math.max(startMs, sinceMs)), untilMs: Math.min(endMs, untilMs) }
      const within = sessionKeys
        ? sumQuarters(store, { ...scope, ...period, sessionKeys })
        : quarters.slice(countAtMost(timesMs, startMs - BUCKET_MS), countAtMost(timesMs, endMs - 1))
      if (within.length === 0) return []
      const refusalsMs = ownHits
        .slice(countAtMost(hitTimesMs, startMs - 1), countAtMost(hitTimesMs, endMs - 1))
        .flatMap((hit) => ((hit.windowMinutes ?? windowMinutes) === windowMinutes ? hit.atMs : []))
      return {
        ...window,
        agent,
        sessionKeys,
        costParts: sumOf(within, ({ costParts }) => costParts),
        tokens: sumOf(within, ({ tokens }) => tokens),
        limitTimesMs: [...new Set([fullAtMs ?? [], refusalsMs].flat())],
      }
    })
  })
}
