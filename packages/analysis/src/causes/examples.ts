/** A session's worst case of each kind of waste, with what it was charged. */
import type { Charge } from '@tidemark/transcripts/events'
import { inputCharge } from '../cost/index.ts'
import { addUsage, type Lane, NO_USAGE, pricingOf, sumUsage } from '../sessions/index.ts'
import { type Attribution, carryPerToken, sendLoads } from '../window/index.ts'
import type { Case } from './case.ts'

const PROMPT_CHARS = 120

export type Example = {
  lane: string
  entryIndex: number
  atMs: number | null
  /** The file's path, or the start of the prompt that began the new task. */
  label: string
  tokens: number
  requestCount: number
  sentTokens: number
  charges: Charge[]
}

/** The case that was sent most. One that a fork inherits is the other session's example. */
export function worstExample(lane: Lane, attribution: Attribution, cases: Case[]): Example | null {
  const own = cases.filter(({ requestIndex }) => !lane.requests[requestIndex]?.isInherited)
  if (own.length === 0) return null
  const sendCounts = carryPerToken(
    attribution,
    lane.requests.map(() => 1),
  )
  const sentTokensOf = ({ tokens, requestIndex }: Case): number => tokens * (sendCounts[requestIndex] ?? 0)
  const worst = own.reduce((a, b) => (sentTokensOf(b) > sentTokensOf(a) ? b : a))
  const sent = sendLoads(attribution, [worst])
  const shares = lane.requests.flatMap((request, index) => {
    const share = (sent[index] ?? 0) / request.contextTokens
    if (!(share > 0)) return []
    const { inputTokens, cacheReadTokens, cacheWriteTokens, cacheWrite1hTokens } = inputCharge(request).usage
    const usage = {
      inputTokens: Math.round(inputTokens * share),
      outputTokens: 0,
      cacheReadTokens: Math.round(cacheReadTokens * share),
      cacheWriteTokens: Math.round(cacheWriteTokens * share),
      cacheWrite1hTokens: Math.round(cacheWrite1hTokens * share),
    }
    return { ...request, usage, atMs: null, extraCharges: [], outputChars: 0 }
  })
  return {
    lane: lane.lane,
    entryIndex: lane.entries.indexOf(worst.item),
    atMs: lane.requests[worst.requestIndex]?.atMs ?? null,
    label: worst.path ?? (worst.item.text ?? '').slice(0, PROMPT_CHARS).toWellFormed(),
    tokens: Math.round(worst.tokens),
    requestCount: shares.length,
    sentTokens: Math.round(sentTokensOf(worst)),
    charges: sumUsage(shares).map((sum) => ({
      ...pricingOf(sum),
      usage: addUsage(NO_USAGE, sum),
      contextTokens: sum.contextTokens,
    })),
  }
}
