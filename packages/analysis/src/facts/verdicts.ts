/** Follows each fact from round to round. */
import type { LaneItem, Round } from '../sessions/index.ts'
import { resolvePath } from '../shell/index.ts'
import { judgeFact, weighTerms } from './fate.ts'
import type { Knowledge } from './know-lane.ts'
import type { Fact, Verdict } from './ledger.ts'
import { importanceOf } from './rank.ts'
import { gatherStillSeen, type Remains } from './still-seen.ts'

/** A fact in the context, and how it got there: said in this segment, or carried by the last summary. */
type Held = { fact: Fact; lastSaid: LaneItem; earlier: Verdict | null }

/** By segment: the facts said in it, each with its last mention. */
function mentionsBySegment({ lane, facts, positionOf }: Knowledge): Map<Fact, LaneItem>[] {
  let passedCount = 0
  const segmentOf = lane.entries.map((entry) => (entry.type === 'round' ? ++passedCount : passedCount))
  const segments = Array.from({ length: passedCount + 1 }, () => new Map<Fact, LaneItem>())
  for (const fact of facts)
    for (const item of [fact.item, ...fact.repeats])
      segments[segmentOf[positionOf(item)] ?? 0]?.set(fact, item)
  return segments
}

function findRemains({ items, folder }: Knowledge): (round: Round, summary: string) => Remains {
  const files = items.filter(
    ({ kind, path }) => (kind === 'file' || kind === 'file-reference') && path !== null,
  )
  const standing = items.filter(({ kind, detail }) => kind === 'standing' && detail?.termFilter)
  return ({ preservedRecordKeys, requestsBefore }, summary) => {
    const keys = new Set(preservedRecordKeys)
    return {
      summary,
      preserved: keys.size > 0 ? items.filter(({ recordKey }) => keys.has(recordKey)) : [],
      reattached: files
        .filter((item) => item.requestsBefore === requestsBefore)
        .map((item) => ({ item, path: resolvePath(folder, item.path ?? '') })),
      standing: standing.filter((item) => item.requestsBefore <= requestsBefore),
    }
  }
}

function judgeHeld(
  knowledge: Knowledge,
  held: Held[],
  round: Round,
  position: number,
  remains: Remains,
): Verdict[] {
  const seen = gatherStillSeen(remains)
  const weigh = weighTerms(held.map(({ fact }) => fact))
  return held.map(({ fact, lastSaid, earlier }) => {
    const { fate, keptIn, closeness } = judgeFact(fact, seen, weigh, earlier)
    const isSettled = fact.settledBy !== null && knowledge.positionOf(fact.settledBy) < position
    const ageRequests = round.requestsBefore - lastSaid.requestsBefore
    const earlierFate = earlier?.fate ?? null
    return {
      fact,
      lastSaid,
      // A summary cannot bring back what the one before it had blurred.
      fate: round.summary === null ? null : fate === 'kept' && earlierFate === 'blurred' ? 'blurred' : fate,
      earlierFate,
      keptIn,
      closeness,
      generation: (earlier?.generation ?? 0) + 1,
      ageRequests,
      importance: importanceOf(fact, isSettled, ageRequests),
    }
  })
}

/** The verdicts of each of `rounds`, which are the lane's own and may end with one that it does not hold yet. */
export function judgeRounds(knowledge: Knowledge, rounds: Round[]): Verdict[][] {
  const { lane, positionOf } = knowledge
  const segments = mentionsBySegment(knowledge)
  const remainsOf = findRemains(knowledge)
  let carried: Verdict[] = []
  return rounds.map((round, index) => {
    const said = segments[index] ?? new Map<Fact, LaneItem>()
    const held: Held[] = [
      ...carried.filter(({ fact }) => !said.has(fact)).map((earlier) => ({ ...earlier, earlier })),
      ...Array.from(said, ([fact, lastSaid]) => ({ fact, lastSaid, earlier: null })),
    ]
    const position = index < lane.rounds.length ? positionOf(round) : Infinity
    const verdicts = judgeHeld(knowledge, held, round, position, remainsOf(round, round.summary ?? ''))
    carried = verdicts.filter(({ fate }) => fate === 'kept' || fate === 'blurred')
    return verdicts
  })
}
