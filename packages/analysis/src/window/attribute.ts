/** Shares out each recorded context among the things that put it there. */

import type { ContextSource } from '@tidemark/contract/pages/enums'
import {
  estimateTokens,
  hasOutputStub,
  type Lane,
  type LaneItem,
  type LaneRequest,
  MAIN_LANE,
  type Round,
} from '../sessions/index.ts'
import type { FileUse } from './file-uses.ts'
import { isOutput, sourceOf, weighItem } from './sources.ts'

/** An item never takes more than this many times its weight; growth beyond that is unattributed. */
const MAX_STRETCH = 2

/** The size assumed for a summary that cannot be read. Real ones were seldom smaller. */
const LEAST_SUMMARY_TOKENS = 1000

/** Tokens that entered the context together. They stay until the next round, less what shrinks take. */
export type Holding = {
  source: ContextSource
  /** A whole reply is held under its largest item. Null for a summary and for what is unattributed. */
  item: LaneItem | null
  /** Its size when it entered. */
  tokens: number
  /** The first of the lane's `requests` to send it. */
  requestIndex: number
}

/** At every request, `baselineTokens` and the surviving part of each holding add up to the recorded context. */
export type Attribution = {
  /** In order of entry. */
  holdings: Holding[]
  holdingOf: Map<LaneItem, Holding>
  /** By request: the standing config that its segment opened with, which a shrink spares. */
  baselineTokens: number[]
  /** By request: the share of the previous request's holdings that it still sends. 0 when it opens a segment. */
  survival: number[]
  /** By request: the growth expected from sizes alone, before any scaling. Null when it opens a segment. */
  expectedGrowthTokens: (number | null)[]
}

type Claim = Omit<Holding, 'requestIndex'>
/** What came between a request and the one before it, or since the round if there was one. */
type Arrivals = { items: LaneItem[]; round: Round | null }

const sumTokens = (claims: Claim[]): number => claims.reduce((sum, { tokens }) => sum + tokens, 0)

function gatherArrivals({ requests, entries }: Lane): Arrivals[] {
  const arrivals = requests.map((): Arrivals => ({ items: [], round: null }))
  // A record with the system prompt describes what every request sends, wherever it is written.
  const snapshots = new Set<number>()
  for (const entry of entries)
    if (entry.type === 'item' && entry.kind === 'standing' && entry.name === 'system-prompt')
      snapshots.add(entry.recordKey)
  for (const entry of entries) {
    const next = arrivals[entry.requestsBefore]
    if (!next) break
    if (entry.type === 'round') Object.assign(next, { items: [], round: entry })
    else if (!snapshots.has(entry.recordKey)) next.items.push(entry)
  }
  return arrivals
}

/** Scales the claims to fill `roomTokens`, by `maxScale` at most. */
function fit(claims: Claim[], roomTokens: number, maxScale: number): Claim[] {
  const scale = Math.min(maxScale, roomTokens / (sumTokens(claims) || 1))
  return claims.map((claim) => ({ ...claim, tokens: claim.tokens * scale }))
}

function claimOutput(request: LaneRequest, items: LaneItem[]): Claim {
  const largest = items
    .filter(isOutput)
    .reduce<LaneItem | null>((best, item) => (best && best.chars >= item.chars ? best : item), null)
  const tokens = hasOutputStub(request) ? estimateTokens(request.outputChars) : request.usage.outputTokens
  return { source: 'output', item: largest, tokens }
}

function shareGrowth(growthTokens: number, output: Claim, claims: Claim[]): Claim[] {
  const outputTokens = Math.min(growthTokens, output.tokens)
  const shared = [
    { ...output, tokens: outputTokens },
    ...fit(claims, growthTokens - outputTokens, MAX_STRETCH),
  ]
  return [...shared, { source: 'unattributed', item: null, tokens: growthTokens - sumTokens(shared) }]
}

/**
 * The first request of a lane tells the standing config: it is what the recorded items leave over. After a round
 * the standing config is taken to be the same, and the summary is what is left over. Where that leaves too little
 * for the summary and the items, the standing config gives way: they are recorded, and it is only inferred.
 */
function shareOpening(
  contextTokens: number,
  standingTokens: number | null,
  claims: Claim[],
  round: Round | null,
): Claim[] {
  const summaryTokens = round ? estimateTokens(round.summaryChars ?? 0) || LEAST_SUMMARY_TOKENS : 0
  const summary: Claim = { source: 'summary', item: null, tokens: summaryTokens }
  const shared = fit([...claims.filter(({ source }) => source !== 'standing'), summary], contextTokens, 1)
  const restTokens = contextTokens - sumTokens(shared) - (standingTokens ?? contextTokens)
  return shared.map((claim) =>
    claim.source === 'summary' ? { ...claim, tokens: claim.tokens + Math.max(0, restTokens) } : claim,
  )
}

/**
 * A first request can hold history that the lane does not record: a subagent's copy of its parent's context, or the
 * start of a resumed conversation. It shows as more than the main lane began with, or than a round left.
 */
function shareHistory(restTokens: number, lane: Lane, lanes: Lane[]): Claim {
  const main = lane.lane === MAIN_LANE ? undefined : lanes.find((each) => each.lane === MAIN_LANE)
  const mostTokens = lane.rounds.reduce(
    (least, { after }) => Math.min(least, after?.contextTokens ?? least),
    main?.requests[0]?.contextTokens ?? Infinity,
  )
  return {
    source: main ? 'injected' : 'unattributed',
    item: null,
    tokens: Math.max(0, restTokens - mostTokens),
  }
}

/** The session's `lanes` and the lane's `fileUses` only refine the sources. Items have the same sizes without them. */
export function attributeLane(lane: Lane, fileUses: FileUse[] = [], lanes: Lane[] = []): Attribution {
  const readResults = new Set(
    fileUses.flatMap((use) => (use.kind === 'read' && use.resultShare > 0 ? use.result : [])),
  )
  const attribution: Attribution = {
    holdings: [],
    holdingOf: new Map(),
    baselineTokens: [],
    survival: [],
    expectedGrowthTokens: [],
  }
  const claimItem = (item: LaneItem): Claim => ({
    source: sourceOf(item, readResults.has(item) ? 'read' : item.tool),
    item,
    tokens: weighItem(item, lane.requests[item.requestsBefore]?.model ?? null),
  })
  const arrivals = gatherArrivals(lane)
  let standingTokens: number | null = null
  let baselineTokens = 0

  for (const [requestIndex, { contextTokens }] of lane.requests.entries()) {
    const { items = [], round = null } = arrivals[requestIndex] ?? {}
    const previous = round ? undefined : lane.requests[requestIndex - 1]
    let entering: Claim[] = []
    if (previous) {
      const output = claimOutput(previous, items)
      const claims = items.filter((item) => !isOutput(item)).map(claimItem)
      const growthTokens = contextTokens - previous.contextTokens
      const heldTokens = previous.contextTokens - baselineTokens
      baselineTokens = Math.min(baselineTokens, contextTokens)
      if (growthTokens >= 0) entering = shareGrowth(growthTokens, output, claims)
      attribution.survival.push(growthTokens >= 0 ? 1 : (contextTokens - baselineTokens) / (heldTokens || 1))
      attribution.expectedGrowthTokens.push(output.tokens + sumTokens(claims))
    } else {
      entering = shareOpening(contextTokens, standingTokens, items.map(claimItem), round)
      if (requestIndex === 0) entering.push(shareHistory(contextTokens - sumTokens(entering), lane, lanes))
      baselineTokens = Math.max(0, contextTokens - sumTokens(entering))
      standingTokens ??= baselineTokens
      attribution.survival.push(0)
      attribution.expectedGrowthTokens.push(null)
    }
    attribution.baselineTokens.push(baselineTokens)
    for (const { source, item, tokens } of entering) {
      // Below this it is only the rounding of the shares.
      if (tokens < 1e-6) continue
      const holding = { source, item, tokens, requestIndex }
      attribution.holdings.push(holding)
      if (item) attribution.holdingOf.set(item, holding)
    }
  }
  return attribution
}
