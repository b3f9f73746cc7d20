/** How often things are done again across a round, and across a like stretch just before it with no round. */

import type { LaneItem } from '../../sessions/index.ts'
import { countShared } from '../prose/terms.ts'
import type { RepeatRate, RepeatRates } from './fact.ts'
import type { Knowledge } from './know-lane.ts'

const MAX_STRETCH_REQUESTS = 40

/** Something that the agent did. Equal keys are the same thing. */
type Attempt = { key: string; item: LaneItem }

/** How much of what was done in the `stretch` of requests up to `atRequest` was done again in the next stretch. */
function repeatRate(attempts: Attempt[], atRequest: number, stretch: number): RepeatRate {
  const keysAfter = (from: number): Set<string> => {
    const within = attempts.filter(
      ({ item }) => item.requestsBefore > from && item.requestsBefore <= from + stretch,
    )
    return new Set(within.map(({ key }) => key))
  }
  const [before, after] = [keysAfter(atRequest - stretch), keysAfter(atRequest)]
  return { repeatCount: countShared(before, after), chanceCount: before.size }
}

/** The rates of each round. They ignore what the summary kept, so both sides are measured alike. */
export function findRepeatRates({ lane, fileUses, failures, readsForEdits }: Knowledge): RepeatRates[] {
  const reads = fileUses
    .filter((use) => use.kind === 'read' && use.item.kind === 'call' && !readsForEdits.has(use))
    .map(({ path, item }) => ({ key: path, item }))
  const failedCalls = failures.map(({ key, use }) => ({ key, item: use.call }))
  return lane.rounds.map(({ requestsBefore: atRequest }, index) => {
    const beforeCount = atRequest - (lane.rounds[index - 1]?.requestsBefore ?? 0)
    const afterCount = (lane.rounds[index + 1]?.requestsBefore ?? lane.requests.length) - atRequest
    const stretch = Math.min(MAX_STRETCH_REQUESTS, Math.floor(beforeCount / 2), afterCount)
    const ratesOf = (attempts: Attempt[]): RepeatRates['read-again'] => ({
      acrossRound: repeatRate(attempts, atRequest, stretch),
      noRound: repeatRate(attempts, atRequest - stretch, stretch),
    })
    return { 'read-again': ratesOf(reads), 'failed-again': ratesOf(failedCalls) }
  })
}
