/** One lane's context by source, and the items that cost most to carry. */
import { inputCharge, priceCharge, sumMoney } from '@tidemark/analysis/cost'
import type { Lane, LaneItem } from '@tidemark/analysis/sessions'
import {
  type Attribution,
  carryPerToken,
  findExits,
  type Holding,
  readsOf,
  sendBySource,
} from '@tidemark/analysis/window'
import type { SessionParams } from '@tidemark/contract/pages/common'
import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import type { HeavyItem, LaneQuery, LaneWindow } from '@tidemark/contract/pages/window'
import { SOURCE_NAMES } from '@tidemark/contract/words/cost'
import type { Context } from '../context.ts'
import { callsByResult, findLane, openText } from '../open-session.ts'
import { estimateMoney } from '../window/balances.ts'

const HEAVIEST_COUNT = 8
const DETAIL_CHARS = 160

const ITEM_NAMES: Partial<Record<LaneItem['kind'], string>> = {
  prompt: 'Prompt',
  reply: 'Reply',
  thinking: 'Reasoning',
  file: 'Attached file',
  'file-change': 'Change notice',
}

/** By request: what each token of its context cost, and 1 if that is unknown. A fork pays nothing for what it inherits. */
type PerToken = { usd: number[]; unpriced: number[] }

const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0)

function describeHolding(
  { source, item }: Holding,
  calls: Map<LaneItem | null, LaneItem>,
): Pick<HeavyItem, 'name' | 'path' | 'excerpt'> {
  if (!item)
    return {
      name: source === 'summary' ? 'Summary, and what came back with it' : SOURCE_NAMES[source],
      path: null,
      excerpt: null,
    }
  const { name, kind, path, text } = calls.get(item) ?? item
  const own = ITEM_NAMES[kind] ?? name ?? SOURCE_NAMES[source]
  const excerpt = text?.slice(0, DETAIL_CHARS).toWellFormed() ?? null
  return { name: item.kind === 'call' ? `${own} call` : own, path, excerpt }
}

function findHeaviest(lane: Lane, attribution: Attribution, perToken: PerToken): HeavyItem[] {
  const usd = carryPerToken(attribution, perToken.usd)
  const unpriced = carryPerToken(attribution, perToken.unpriced)
  const exits = findExits(attribution)
  const calls = callsByResult(lane)
  return attribution.holdings
    .filter(({ source }) => source !== 'unattributed')
    .map((holding) => ({
      holding,
      usd: holding.tokens * (usd[holding.requestIndex] ?? 0),
      unpricedTokens: holding.tokens * (unpriced[holding.requestIndex] ?? 0),
    }))
    .filter((carried) => carried.usd + carried.unpricedTokens > 0)
    .sort((a, b) => b.usd - a.usd || b.unpricedTokens - a.unpricedTokens)
    .slice(0, HEAVIEST_COUNT)
    .map(({ holding, ...carried }) => {
      const { source, item, requestIndex, tokens } = holding
      const entry =
        item ??
        (source === 'summary'
          ? lane.rounds.findLast((round) => round.requestsBefore === requestIndex)
          : undefined)
      return {
        source,
        entryIndex: entry ? lane.entries.indexOf(entry) : null,
        requestIndex,
        ...describeHolding(holding, calls),
        tokens: Math.round(tokens),
        requestCount: (exits[requestIndex] ?? requestIndex) - requestIndex,
        cost: estimateMoney(carried),
      }
    })
}

export function viewLaneWindow(context: Context, query: SessionParams & LaneQuery): LaneWindow {
  const loaded = openText(context, query)
  const lane = findLane(loaded, query.lane)
  const { attribution } = readsOf(loaded.session, lane)
  const costs = lane.requests.map((request) =>
    request.isInherited ? null : priceCharge(context.prices, inputCharge(request), request.atMs),
  )
  const perToken = {
    usd: lane.requests.map(({ contextTokens }, index) => (costs[index]?.usd ?? 0) / (contextTokens || 1)),
    unpriced: costs.map((cost) => Number(cost?.isPartial ?? false)),
  }
  const sent = sendBySource(attribution)
  // Rounding the running total keeps the whole numbers adding up to the context.
  const below = lane.requests.map(() => 0)
  const sources = CONTEXT_SOURCES.map((source) => ({
    source,
    tokens: sent[source].map((tokens, index) => {
      const bottom = below[index] ?? 0
      below[index] = bottom + tokens
      return Math.round(bottom + tokens) - Math.round(bottom)
    }),
    cost: estimateMoney({
      usd: dot(sent[source], perToken.usd),
      unpricedTokens: dot(sent[source], perToken.unpriced),
    }),
  }))
  return {
    lane: lane.lane,
    sources: sources.filter(({ tokens }) => tokens.some((count) => count > 0)),
    carrySpend: sumMoney(costs.filter((cost) => cost !== null)),
    heaviest: findHeaviest(lane, attribution, perToken),
  }
}
