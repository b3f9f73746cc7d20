/** Prices a round's bill and what it saved. Every page and export takes its figures from here. */
import type { BillPart } from '@tidemark/contract/pages/cost'
import type { Payback } from '@tidemark/contract/pages/rounds'
import { sumOf } from '../lists.ts'
import { tokensOf, totalTokens } from '../sessions/index.ts'
import { type Aftermath, chargesPerRequest } from './aftermath.ts'
import { imagineUsage } from './cache.ts'
import {
  asEstimate,
  estimatedUsd,
  type Money,
  NO_MONEY,
  priceCharge,
  priceCharges,
  subtractMoney,
  sumMoney,
  UNKNOWN_MONEY,
} from './money.ts'
import { findPayback } from './payback.ts'
import type { PriceBook } from './prices/index.ts'
import type { RoundBill } from './round-bill.ts'

type BilledRound = { bill: RoundBill; atMs: number | null; contextAfterTokens: number | null }

export type RoundPrice = {
  priced: Record<BillPart | 'summarising', Money> & {
    tokens: Record<BillPart, number | null>
    /** The part of `saved` that the first request made, as continuing would have rebuilt a larger cache. */
    savedAtOnceUsd: number
  }
  /** What the first request after it still found in the cache. */
  prefixTokens: number | null
  /** From the aftermath. Both are null without a request on both sides, and until the second pass. */
  retainedTokens: number | null
  rereadTokens: number | null
  payback: Payback | null
}

type PerRequest = { usd: number | null; tokens: number }
type PricedStretch = { requestCount: number; saved: PerRequest; reread: PerRequest }

export function priceStretches(
  prices: PriceBook,
  { droppedTokens, stretches }: Aftermath,
  atMs: number | null,
): PricedStretch[] {
  return stretches.map((stretch) => {
    const { saved, reread } = chargesPerRequest(droppedTokens, stretch)
    return {
      requestCount: stretch.requestCount,
      saved: { usd: prices.costUsd(saved, atMs), tokens: totalTokens(saved.usage) },
      reread: { usd: prices.costUsd(reread, atMs), tokens: totalTokens(reread.usage) },
    }
  })
}

function sumStretches(stretches: PricedStretch[], part: 'saved' | 'reread'): [Money, number] {
  const usd = sumOf(stretches, (stretch) => stretch.requestCount * (stretch[part].usd ?? 0))
  const isPriced = stretches.every((stretch) => stretch[part].usd !== null)
  return [
    estimatedUsd(usd, !isPriced),
    sumOf(stretches, (stretch) => stretch.requestCount * stretch[part].tokens),
  ]
}

/** Below zero where continuing would have cost more. */
function pricePremium(prices: PriceBook, { bill, atMs }: BilledRound): [Money, number] | null {
  if (bill.rebuild === null) return null
  const { paid, continuing } = bill.rebuild
  const premium = subtractMoney(priceCharge(prices, paid, atMs), priceCharge(prices, continuing, atMs))
  return [asEstimate(premium), paid.contextTokens - paid.usage.cacheReadTokens]
}

/** What one more request would gain, with a warm cache and nothing more to read again. */
function nextGainUsd(prices: PriceBook, { bill, atMs }: BilledRound, aftermath: Aftermath): number {
  if (aftermath.fullAtRequests !== null) return 0
  const call = aftermath.stretches.at(-1) ?? bill.rebuild?.paid
  const keptOutTokens = aftermath.droppedTokens - aftermath.rereadTokens
  const usage = imagineUsage(aftermath.cache, keptOutTokens, keptOutTokens)
  return (call && prices.costUsd({ ...call, usage }, atMs)) ?? 0
}

/** `aftermath` is the round's own, where there is one. */
export function priceRound(prices: PriceBook, round: BilledRound, aftermath?: Aftermath): RoundPrice {
  const { summarising: calls } = round.bill
  const summarisingRecorded = priceCharges(prices, calls?.recorded ?? [], round.atMs)
  const estimatedParts = calls?.estimated.map((charge) => asEstimate(priceCharge(prices, charge, round.atMs)))
  const summarisingEstimated = estimatedParts ? sumMoney(estimatedParts) : UNKNOWN_MONEY
  const summarising = sumMoney([summarisingRecorded, summarisingEstimated])

  // With no request after the round, nothing has been rebuilt, read again or saved.
  const absent: [Money, number | null] =
    round.contextAfterTokens === null ? [NO_MONEY, 0] : [UNKNOWN_MONEY, null]
  const stretches = aftermath && priceStretches(prices, aftermath, round.atMs)
  const [premium, rebuildTokens] = pricePremium(prices, round) ?? absent
  const rebuild = { ...premium, usd: premium.usd && Math.max(0, premium.usd) }
  const savedAtOnceUsd = aftermath && aftermath.fullAtRequests !== 1 ? Math.max(0, -(premium.usd ?? 0)) : 0
  const [reread, rereadTokens] = stretches ? sumStretches(stretches, 'reread') : absent
  const [savedLater, savedTokens] = stretches ? sumStretches(stretches, 'saved') : absent
  const saved = savedAtOnceUsd > 0 ? sumMoney([savedLater, estimatedUsd(savedAtOnceUsd)]) : savedLater
  const bill = sumMoney([summarising, rebuild, reread])
  const net = bill.isPartial || saved.isPartial ? UNKNOWN_MONEY : subtractMoney(saved, bill)

  const partTokens = {
    summarisingRecorded: tokensOf(calls?.recorded ?? []),
    summarisingEstimated: calls && tokensOf(calls.estimated),
    rebuild: rebuildTokens,
    reread: rereadTokens,
  }
  const billTokens = sumOf(Object.values(partTokens), (tokens) => tokens ?? 0)
  const netTokens = savedTokens === null || calls === null ? null : savedTokens - billTokens
  const tokens = { ...partTokens, bill: billTokens, saved: savedTokens, net: netTokens }
  const priced = {
    summarisingRecorded,
    summarisingEstimated,
    summarising,
    rebuild,
    reread,
    bill,
    saved,
    savedAtOnceUsd,
    net,
    tokens,
  }
  const figures = {
    priced,
    prefixTokens: round.bill.rebuild?.paid.usage.cacheReadTokens ?? null,
    retainedTokens: aftermath?.retainedTokens ?? null,
    rereadTokens: aftermath?.rereadTokens ?? null,
  }
  if (!aftermath || !stretches || net.usd === null) return { ...figures, payback: null }

  const runs = stretches.map(({ requestCount, saved, reread }) => ({
    requestCount,
    gain: (saved.usd ?? 0) - (reread.usd ?? 0),
  }))
  const upfrontUsd = (summarising.usd ?? 0) + (rebuild.usd ?? 0) - savedAtOnceUsd
  const payback = {
    ...findPayback(upfrontUsd, runs, nextGainUsd(prices, round, aftermath)),
    requestCount: 1 + sumOf(runs, ({ requestCount }) => requestCount),
    rereadFileCount: aftermath.rereadFileCount,
    windowTokens: aftermath.windowTokens,
    fullAtRequests: aftermath.fullAtRequests,
  }
  return { ...figures, payback }
}
