/** Prices a round's bill and what it saved. Every page and export takes its figures from here. */
import {
  type Aftermath,
  chargesPerRequest,
  findAftermaths,
  findPayback,
  imagineUsage,
} from '@tidemark/analysis/cost'
import { listedWindowTokens } from '@tidemark/analysis/cost/prices'
import { type Lane, type Round, totalTokens } from '@tidemark/analysis/sessions'
import { type CountedRound, countRound } from '@tidemark/analysis/summary'
import type { Money } from '@tidemark/contract/pages/common'
import type { BillPart, BillParts } from '@tidemark/contract/pages/cost'
import type { Payback } from '@tidemark/contract/pages/rounds'
import type { LoadedSession } from '@tidemark/store/sightings'
import { findPastWindow } from '@tidemark/transcripts'
import { aftermathOf } from '../aftermaths.ts'
import type { Context } from '../context.ts'
import { sumOf } from '../lists.ts'
import {
  asEstimate,
  NO_MONEY,
  priceCharge,
  priceCharges,
  subtractMoney,
  sumMoney,
  UNKNOWN_MONEY,
} from '../money.ts'
import { perObject } from '../remember.ts'
import { estimatedUsd, sumKnown, tokensOf } from './amounts.ts'

export type PricedBill = Omit<BillParts, 'roundCount'> & {
  summarising: Money
  /** The part of `saved` that the first request made, as continuing would have rebuilt a larger cache. */
  savedAtOnceUsd: number
}
export type Priced<Counted extends CountedRound = CountedRound> = Counted & {
  priced: PricedBill
  /** Missing without a request on both sides, and until the second pass has reached the session. */
  aftermath: Aftermath | undefined
  payback: Payback | null
}

type PerRequest = { usd: number | null; tokens: number }
type PricedStretch = { requestCount: number; saved: PerRequest; reread: PerRequest }

export function priceStretches(
  { prices }: Context,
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
    asEstimate(sumMoney([estimatedUsd(usd), isPriced ? NO_MONEY : UNKNOWN_MONEY])),
    sumOf(stretches, (stretch) => stretch.requestCount * stretch[part].tokens),
  ]
}

/** Below zero where continuing would have cost more. */
function pricePremium(context: Context, { bill, atMs }: CountedRound): [Money, number] | null {
  if (bill.rebuild === null) return null
  const { paid, continuing } = bill.rebuild
  const premium = subtractMoney(priceCharge(context, paid, atMs), priceCharge(context, continuing, atMs))
  return [asEstimate(premium), paid.contextTokens - paid.usage.cacheReadTokens]
}

/** What one more request would gain, with a warm cache and nothing more to read again. */
function nextGainUsd({ prices }: Context, { bill, atMs }: CountedRound, aftermath: Aftermath): number {
  if (aftermath.fullAtRequests !== null) return 0
  const call = aftermath.stretches.at(-1) ?? bill.rebuild?.paid
  const keptOutTokens = aftermath.droppedTokens - aftermath.rereadTokens
  const usage = imagineUsage(aftermath.cache, keptOutTokens, keptOutTokens)
  return (call && prices.costUsd({ ...call, usage }, atMs)) ?? 0
}

/** `aftermath` is the round's own, where there is one. */
export function priceRound<Counted extends CountedRound>(
  context: Context,
  round: Counted,
  aftermath?: Aftermath,
): Priced<Counted> {
  const { summarising: calls } = round.bill
  const summarisingRecorded = priceCharges(context, calls?.recorded ?? [], round.atMs)
  const estimatedParts = calls?.estimated.map((charge) =>
    asEstimate(priceCharge(context, charge, round.atMs)),
  )
  const summarisingEstimated = estimatedParts ? sumMoney(estimatedParts) : UNKNOWN_MONEY
  const summarising = sumMoney([summarisingRecorded, summarisingEstimated])

  // With no request after the round, nothing has been rebuilt, read again or saved.
  const absent: [Money, number | null] =
    round.contextAfterTokens === null ? [NO_MONEY, 0] : [UNKNOWN_MONEY, null]
  const stretches = aftermath && priceStretches(context, aftermath, round.atMs)
  const [premium, rebuildTokens] = pricePremium(context, round) ?? absent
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
  if (!aftermath || !stretches || net.usd === null) return { ...round, priced, aftermath, payback: null }

  const runs = stretches.map(({ requestCount, saved, reread }) => ({
    requestCount,
    gain: (saved.usd ?? 0) - (reread.usd ?? 0),
  }))
  const upfrontUsd = (summarising.usd ?? 0) + (rebuild.usd ?? 0) - savedAtOnceUsd
  const payback = {
    ...findPayback(upfrontUsd, runs, nextGainUsd(context, round, aftermath)),
    requestCount: 1 + sumOf(runs, ({ requestCount }) => requestCount),
    rereadFileCount: aftermath.rereadFileCount,
    windowTokens: aftermath.windowTokens,
    fullAtRequests: aftermath.fullAtRequests,
  }
  return { ...round, priced, aftermath, payback }
}

/** Not the stored ones, which can lag a live session. */
const aftermathsOf = perObject(({ agent, session }: LoadedSession) =>
  findAftermaths(session, (lane) => findPastWindow(agent, lane) ?? listedWindowTokens(lane.model)),
)

/** Prices a round of a session that is open with its items. */
export function priceOpenRound(context: Context, loaded: LoadedSession, lane: Lane, round: Round): Priced {
  return priceRound(context, countRound(lane, round), aftermathOf(round, aftermathsOf(loaded)))
}

export function sumBills(rounds: Priced[]): BillParts {
  const byPart = <Total>(total: (part: BillPart) => Total): Record<BillPart, Total> => ({
    summarisingRecorded: total('summarisingRecorded'),
    summarisingEstimated: total('summarisingEstimated'),
    rebuild: total('rebuild'),
    reread: total('reread'),
    bill: total('bill'),
    saved: total('saved'),
    net: total('net'),
  })
  const totals = byPart((part) => sumMoney(rounds.map(({ priced }) => priced[part])))
  const tokens = byPart((part) => sumKnown(rounds.map(({ priced }) => priced.tokens[part])))
  // A round that is left out could move the net either way, so part of a net is no lower bound.
  return {
    roundCount: rounds.length,
    ...totals,
    net: totals.net.isPartial ? UNKNOWN_MONEY : totals.net,
    tokens: { ...tokens, net: rounds.some(({ priced }) => priced.tokens.net === null) ? null : tokens.net },
  }
}
