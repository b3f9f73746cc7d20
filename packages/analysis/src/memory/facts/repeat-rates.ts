/** How often things are done again across a round, and across a like stretch just before it with no round. */

import type { ConsequenceKind } from '@tidemark/contract/v1/enums'
import type { LaneItem } from '../../sessions/index.ts'
import type { RepeatRate, RepeatRates } from './fact.ts'
import type { Knowledge } from './know-lane.ts'

const MAX_STRETCH_REQUESTS = 40

/** Something done, after this many of the lane's requests. Equal keys are the same thing. */
type Attempt = { key: unknown; requestsBefore: number }
/** The requests on each side of a cut. */
type Cut = { atRequest: number; stretch: number }

const toAttempt = (key: unknown, { requestsBefore }: LaneItem): Attempt => ({ key, requestsBefore })

function keysBetween(attempts: Attempt[], from: number, to: number): Set<unknown> {
  return new Set(
    attempts
      .filter(({ requestsBefore }) => requestsBefore > from && requestsBefore <= to)
      .map(({ key }) => key),
  )
}

function repeatRate(attempts: Attempt[]): (cut: Cut) => RepeatRate {
  return ({ atRequest, stretch }) => {
    const after = keysBetween(attempts, atRequest, atRequest + stretch)
    const before = [...keysBetween(attempts, atRequest - stretch, atRequest)]
    return { repeatCount: before.filter((key) => after.has(key)).length, chanceCount: before.length }
  }
}

/** The rates of each round. They ignore what the summary kept, so both sides are measured alike. */
export function findRepeatRates({ lane, fileUses, failures, readsForEdits }: Knowledge): RepeatRates[] {
  const reads = fileUses.filter(
    (use) => use.kind === 'read' && use.item.kind === 'call' && !readsForEdits.has(use),
  )
  const measures = {
    'read-again': repeatRate(reads.map(({ path, item }) => toAttempt(path, item))),
    'failed-again': repeatRate(failures.map(({ key, use }) => toAttempt(key, use.call))),
  }
  return lane.rounds.map(({ requestsBefore: atRequest }, index) => {
    const beforeCount = atRequest - (lane.rounds[index - 1]?.requestsBefore ?? 0)
    const afterCount = (lane.rounds[index + 1]?.requestsBefore ?? lane.requests.length) - atRequest
    const stretch = Math.min(MAX_STRETCH_REQUESTS, Math.floor(beforeCount / 2), afterCount)
    const both = (kind: ConsequenceKind): RepeatRates[ConsequenceKind] => ({
      acrossRound: measures[kind]({ atRequest, stretch }),
      noRound: measures[kind]({ atRequest: atRequest - stretch, stretch }),
    })
    return { 'read-again': both('read-again'), 'failed-again': both('failed-again') }
  })
}
