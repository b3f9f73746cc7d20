/** Follows holdings through the requests that send them. Each function is one pass over the lane. */

import { CONTEXT_SOURCES, type ContextSource } from '@tidemark/contract/pages/enums'
import type { Attribution } from './attribute.ts'

/** Tokens counted from a request on, as many as are live at that request. */
export type Load = { tokens: number; requestIndex: number }

/** By request: how much of the loads it sends. */
export function sendLoads({ survival }: Attribution, loads: Load[]): number[] {
  const sent = survival.map(() => 0)
  for (const { tokens, requestIndex } of loads) sent[requestIndex] = (sent[requestIndex] ?? 0) + tokens
  let liveTokens = 0
  return sent.map((tokens, index) => (liveTokens = liveTokens * (survival[index] ?? 0) + tokens))
}

/** By source, then by request. At each request the sources add up to the recorded context. */
export function sendBySource(attribution: Attribution): Record<ContextSource, number[]> {
  const { holdings, baselineTokens } = attribution
  const entries = CONTEXT_SOURCES.map((source) => {
    const sent = sendLoads(
      attribution,
      holdings.filter((holding) => holding.source === source),
    )
    return [
      source,
      source === 'standing' ? sent.map((tokens, index) => tokens + (baselineTokens[index] ?? 0)) : sent,
    ]
  })
  return Object.fromEntries(entries)
}

/** By request: what one token that it sends adds up to, from there until it leaves, at so much a request. */
export function carryPerToken({ survival }: Attribution, perRequest: number[]): number[] {
  const carry = [...perRequest]
  for (let index = carry.length - 2; index >= 0; index--) {
    carry[index] = (carry[index] ?? 0) + (survival[index + 1] ?? 0) * (carry[index + 1] ?? 0)
  }
  return carry
}

/** By request: the first later request that sends nothing of it but the baseline, or the number of requests. */
export function findExits({ survival }: Attribution): number[] {
  const exits = survival.map(() => survival.length)
  for (let index = survival.length - 2; index >= 0; index--) {
    exits[index] = survival[index + 1] === 0 ? index + 1 : (exits[index + 1] ?? 0)
  }
  return exits
}
