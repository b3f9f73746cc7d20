/** Work that was done twice after a round. */
import type { Charge } from '@tidemark/transcripts/events'
import { cachesOf, findReacquired, imagineUsage } from '../bill/index.ts'
import type { LaneItem, LaneRequest, Round } from '../sessions/index.ts'
import { contextTier } from '../tiers/index.ts'
import { addUsage, chargesOf } from '../usage/index.ts'
import { attributeLane } from '../window/index.ts'
import { CORRECTION } from './cues.ts'
import type { Knowledge } from './know-lane.ts'
import type { Consequence, Fact, Verdict } from './ledger.ts'
import { countShared, isName, termsOf } from './terms.ts'

/** Of the terms of a correction, or of the fact if it has fewer. */
const MIN_SHARED_SHARE = 0.5
const MIN_SHARED_COUNT = 3
const MIN_REPEATED_TERM_COUNT = 3
const URL_PATH = /https?:\/\/\S{1,300}\//g

/** What follows one round, up to the next. */
type Sequel = { round: Round; verdicts: Verdict[]; items: LaneItem[]; endRequest: number }

const isDropped = ({ fate }: Verdict): boolean => fate === 'lost' || fate === 'blurred'

export const isSpoken = ({ kind, detail }: LaneItem): boolean =>
  kind === 'prompt' || detail?.userWords !== undefined
export const wordsOf = ({ text, detail }: LaneItem): string => detail?.userWords ?? text ?? ''
export const isCorrection = (item: LaneItem): boolean =>
  isSpoken(item) && CORRECTION.test(wordsOf(item).slice(0, 400))

/** "Run the tests" is said again because there are new changes, not because it was forgotten. */
export function isWorthRepeating({ source, kind, role, terms }: Fact): boolean {
  return (
    source === 'user' && kind !== 'reference' && (role !== 'request' || terms.size > MIN_REPEATED_TERM_COUNT)
  )
}

function chargesOfRequests(requests: LaneRequest[]): Charge[] {
  const sums = new Map<string, Charge>()
  for (const charge of requests.flatMap(chargesOf)) {
    const contextTokens = contextTier(charge.contextTokens)
    const key = `${charge.model} ${charge.isFast} ${contextTokens}`
    const earlier = sums.get(key)
    sums.set(key, {
      ...charge,
      contextTokens,
      usage: earlier ? addUsage(earlier.usage, charge.usage) : charge.usage,
    })
  }
  return [...sums.values()]
}

/** A file costs its tokens once, and again with each request up to the next round. */
function findRereads({ lane, fileUses }: Knowledge): (sequel: Sequel) => Consequence[] {
  const reacquired = findReacquired(lane, fileUses)
  const { holdingOf } = attributeLane(lane)
  const caches = cachesOf(lane.requests)
  return ({ round, verdicts, endRequest }) => {
    const files = new Map(
      verdicts
        .filter(({ fact }) => fact.kind.startsWith('file-'))
        .map((verdict) => [verdict.fact.subject, verdict]),
    )
    return (reacquired.get(round) ?? []).flatMap(({ path, item, result, resultShare }) => {
      const verdict = files.get(path)
      if (!verdict) return []
      const { tokens = 0, requestIndex = endRequest } = holdingOf.get(result) ?? {}
      const [fileTokens, sendCount] = [Math.round(tokens * resultShare), endRequest - requestIndex]
      const charges = lane.requests
        .slice(requestIndex, Math.min(endRequest, requestIndex + 1))
        .map(({ model, isFast, contextTokens }) => ({
          model,
          isFast,
          contextTokens: contextTier(contextTokens),
          usage: imagineUsage(
            caches[requestIndex] ?? 'none',
            fileTokens * sendCount,
            fileTokens * (sendCount - 1),
          ),
        }))
      return { kind: 'read-again' as const, verdict, earlier: verdict.lastSaid, later: item, charges }
    })
  }
}

/** The agent's work from the user's previous words, or the round, up to these. */
function turnBefore({ items, round }: Sequel, later: LaneItem): { items: LaneItem[]; firstRequest: number } {
  const end = items.indexOf(later)
  const start = items.findLastIndex((item, index) => index < end && isSpoken(item))
  return {
    items: items.slice(start + 1, end),
    firstRequest: items[start]?.requestsBefore ?? round.requestsBefore,
  }
}

function findRepeats({ lane }: Knowledge, sequel: Sequel): Consequence[] {
  const isLater = new Set(sequel.items)
  return sequel.verdicts.filter(isDropped).flatMap((verdict): Consequence | [] => {
    const { fact, lastSaid: earlier } = verdict
    const later = fact.repeats.find((item) => isLater.has(item))
    const isFailure = fact.source === 'tool' && (fact.kind === 'error' || fact.kind === 'failed-attempt')
    if (!later || !(isFailure || isWorthRepeating(fact))) return []
    const first = isFailure ? Math.max(0, later.requestsBefore - 1) : turnBefore(sequel, later).firstRequest
    const charges = chargesOfRequests(lane.requests.slice(first, later.requestsBefore))
    return { kind: isFailure ? 'failed-again' : 'said-again', verdict, earlier, later, charges }
  })
}

/** The dropped fact that a correction restates, or names by a hash. The turn that it corrects settles a tie. */
function findCorrected(dropped: Verdict[], correction: LaneItem, turn: LaneItem[]): Verdict | undefined {
  // Any two links into one repository share most of their words.
  const said = termsOf(wordsOf(correction).replace(URL_PATH, ''))
  const turnTerms = termsOf(turn.flatMap(({ kind, text }) => (kind === 'reply' ? text : [])).join('\n'))
  const candidates = dropped.filter(({ fact: { kind, subject, terms } }) => {
    if (kind === 'commit') return [...termsOf(subject ?? '')].some((term) => isName(term) && said.has(term))
    const sharedCount = countShared(terms, said)
    return (
      subject === null &&
      sharedCount >= Math.max(MIN_SHARED_COUNT, MIN_SHARED_SHARE * Math.min(terms.size, said.size))
    )
  })
  const fitOf = ({ fact }: Verdict): number =>
    (2 * countShared(fact.terms, said) + countShared(fact.terms, turnTerms)) / fact.terms.size
  return candidates.sort((a, b) => fitOf(b) - fitOf(a))[0]
}

function findCorrections({ lane }: Knowledge, sequel: Sequel, explained: Set<LaneItem>): Consequence[] {
  const dropped = sequel.verdicts.filter(isDropped)
  return sequel.items.flatMap((later) => {
    if (!isCorrection(later) || explained.has(later)) return []
    const { items, firstRequest } = turnBefore(sequel, later)
    const verdict = findCorrected(dropped, later, items)
    if (!verdict) return []
    const charges = chargesOfRequests(lane.requests.slice(firstRequest, later.requestsBefore))
    return { kind: 'corrected' as const, verdict, earlier: verdict.lastSaid, later, charges }
  })
}

/** Of each round, from its verdicts. */
export function findConsequences(knowledge: Knowledge, verdictsByRound: Verdict[][]): Consequence[][] {
  const { lane, positionOf } = knowledge
  const rereadsOf = findRereads(knowledge)
  return lane.rounds.map((round, index) => {
    const next = lane.rounds[index + 1]
    const entries = lane.entries.slice(positionOf(round), next && positionOf(next))
    const sequel: Sequel = {
      round,
      verdicts: verdictsByRound[index] ?? [],
      items: entries.filter((entry) => entry.type === 'item'),
      endRequest: next?.requestsBefore ?? lane.requests.length,
    }
    // One prompt can repeat several facts, and its turn is paid for once.
    const repeats = [
      ...new Map(findRepeats(knowledge, sequel).map((repeat) => [repeat.later, repeat])).values(),
    ]
    const corrections = findCorrections(knowledge, sequel, new Set(repeats.map(({ later }) => later)))
    return [...corrections, ...repeats, ...rereadsOf(sequel)]
  })
}
