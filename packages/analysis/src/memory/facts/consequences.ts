/** Work that was done twice after a round. */
import { cachesOf, imagineUsage } from '../../cost/index.ts'
import { chargesOf, contextTier, type LaneItem, pricingOf, type Round } from '../../sessions/index.ts'
import type { FactVerdict, FoundConsequence } from './fact.ts'
import type { Knowledge } from './know-lane.ts'

/** What follows one round, up to the next. */
type AfterRound = { round: Round; verdicts: FactVerdict[]; items: LaneItem[]; endRequest: number }

/** A file costs its tokens once, and again with each request up to the next round. */
function findRereads(knowledge: Knowledge): (afterRound: AfterRound) => FoundConsequence[] {
  const { lane, readsForEdits, reacquired, attribution } = knowledge
  const caches = cachesOf(lane.requests)
  return ({ round, verdicts, endRequest }) => {
    const ofFiles = verdicts.filter(({ fact }) => fact.kind.startsWith('file-'))
    const files = new Map(ofFiles.map((verdict) => [verdict.fact.subject, verdict]))
    return (reacquired.get(round) ?? []).flatMap((read) => {
      const { path, item, result, resultShare } = read
      const verdict = files.get(path)
      if (!verdict || readsForEdits.has(read)) return []
      const { tokens = 0, requestIndex = endRequest } = attribution.holdingOf.get(result) ?? {}
      const [fileTokens, sendCount] = [Math.round(tokens * resultShare), endRequest - requestIndex]
      const cache = caches[requestIndex] ?? 'none'
      const request = requestIndex < endRequest ? lane.requests[requestIndex] : undefined
      const charges = (request ? [request] : []).map((first) => ({
        ...pricingOf(first),
        contextTokens: contextTier(first.contextTokens),
        usage: imagineUsage(cache, fileTokens * sendCount, fileTokens * (sendCount - 1)),
      }))
      return { kind: 'read-again' as const, verdict, earlier: verdict.lastSaid, later: item, charges }
    })
  }
}

function findFailedAgain({ lane }: Knowledge, { verdicts, items }: AfterRound): FoundConsequence[] {
  const isLater = new Set(items)
  return verdicts.flatMap((verdict) => {
    const { fact, fate, lastSaid: earlier } = verdict
    const isFailure = fact.source === 'tool' && (fact.kind === 'error' || fact.kind === 'failed-attempt')
    const later =
      isFailure && (fate === 'lost' || fate === 'blurred') && fact.repeats.find((item) => isLater.has(item))
    if (!later) return []
    const request = lane.requests[later.requestsBefore - 1]
    const charges = (request ? chargesOf(request) : []).map((charge) => ({
      ...charge,
      contextTokens: contextTier(charge.contextTokens),
    }))
    return { kind: 'failed-again' as const, verdict, earlier, later, charges }
  })
}

/** The consequences of each round, found from its verdicts. */
export function findConsequences(
  knowledge: Knowledge,
  verdictsByRound: FactVerdict[][],
): FoundConsequence[][] {
  const { lane, positionOf } = knowledge
  const rereadsOf = findRereads(knowledge)
  return lane.rounds.map((round, index) => {
    const next = lane.rounds[index + 1]
    const entries = lane.entries.slice(positionOf(round), next && positionOf(next))
    const afterRound: AfterRound = {
      round,
      verdicts: verdictsByRound[index] ?? [],
      items: entries.filter((entry) => entry.type === 'item'),
      endRequest: next?.requestsBefore ?? lane.requests.length,
    }
    return [...findFailedAgain(knowledge, afterRound), ...rereadsOf(afterRound)]
  })
}
