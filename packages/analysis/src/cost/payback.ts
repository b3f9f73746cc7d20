/** When a round's savings overtake its bill. Amounts are in any one unit of money. */
import type { Payback } from '@tidemark/contract/pages/rounds'

/** Consecutive requests that each gain the same: the carry saved, less the re-reading. */
export type Run = { requestCount: number; gain: number }

/** `breakEvenRequests` is the request from which the net stays at or above zero. The first after the round is 1. */
type BreakEven = Pick<Payback, 'breakEvenRequests' | 'moreRequests'>

/** Far below any price, and above the noise of binary fractions. */
const NOISE = 1e-9

const requestsToCover = (debt: number, gain: number): number => Math.ceil(debt / gain - NOISE)

/** `upfront` is paid by the first request, `runs` follow it, and `nextGain` is what one more would gain. */
export function findPayback(upfront: number, runs: Run[], nextGain: number): BreakEven {
  let net = -upfront
  let passedCount = 1
  let breakEvenRequests = net >= -NOISE ? 1 : null
  for (const { requestCount, gain } of runs) {
    const netAfter = net + requestCount * gain
    if (netAfter < -NOISE) breakEvenRequests = null
    else breakEvenRequests ??= passedCount + requestsToCover(-net, gain)
    net = netAfter
    passedCount += requestCount
  }
  const isWithinReach = breakEvenRequests === null && nextGain > 0
  return { breakEvenRequests, moreRequests: isWithinReach ? requestsToCover(-net, nextGain) : null }
}
