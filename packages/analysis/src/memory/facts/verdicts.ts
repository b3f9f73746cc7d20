/** Follows each fact from round to round. */
import type { LaneItem, Round } from '../../sessions/index.ts'
import { resolvePath } from '../../text/shell/index.ts'
import { NOTE_TITLE } from '../history/handed-text.ts'
import { type StateEntry, stateAt } from '../history/state.ts'
import { flatten } from '../prose/terms.ts'
import type { Fact, FactVerdict } from './fact.ts'
import { isInOtherWords, type Judgement, judgeFact, KEPT, UNKNOWN, weighTerms } from './fate.ts'
import type { Knowledge } from './know-lane.ts'
import { gatherStillSeen, type Remains, type StillSeen } from './still-seen.ts'

/** A fact in the context, and how it got there: said in this segment, or carried by the last summary. */
type Held = { fact: Fact; lastSaid: LaneItem; earlier: FactVerdict | null }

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

function findRemains({ items, folder }: Knowledge): (round: Round) => Remains {
  const files = items.filter(
    ({ kind, path }) => (kind === 'file' || kind === 'file-reference') && path !== null,
  )
  const standing = items.filter(({ kind, detail }) => kind === 'standing' && detail?.termFilter)
  const notes = items.filter(({ kind, text }) => kind === 'injected' && text?.includes(NOTE_TITLE))
  return ({ preservedRecordKeys, requestsBefore, summary }) => {
    const keys = new Set(preservedRecordKeys)
    return {
      summary: summary ?? '',
      note: notes.findLast((item) => item.requestsBefore === requestsBefore)?.text ?? '',
      preserved: keys.size > 0 ? items.filter(({ recordKey }) => keys.has(recordKey)) : [],
      reattached: files
        .filter((item) => item.requestsBefore === requestsBefore)
        .map((item) => ({ item, path: resolvePath(folder, item.path ?? '') })),
      standing: standing.filter((item) => item.requestsBefore <= requestsBefore),
    }
  }
}

function standsFor({ kind, item, text }: StateEntry, fact: Fact): boolean {
  if (kind === 'task') return fact.kind === 'task' && fact.item === item && fact.text === text
  const isOfKind = kind === 'plan' ? fact.kind.startsWith('file-') : fact.kind === 'command'
  return isOfKind && (fact.item === item || fact.repeats.includes(item))
}

/** The summary cannot be read, but the client lists the messages that stayed beside it. */
export function isJudgedByKeptList({ summary, preservedRecordKeys }: Round): boolean {
  return summary === null && preservedRecordKeys !== null
}

/** Beside a summary that cannot be read, a message that stayed is kept. One that did not may be retold there. */
function judgeUnread(
  { kind, item, repeats, sentences }: Fact,
  round: Round,
  { preserved }: StillSeen,
): Judgement {
  if (kind !== 'instruction' || !isJudgedByKeptList(round)) return UNKNOWN
  return [item, ...repeats].some((each) => preserved.has(each)) ? KEPT : { ...UNKNOWN, missing: sentences }
}

function judgeHeld(held: Held[], round: Round, remains: Remains, state: StateEntry[]): FactVerdict[] {
  const seen = gatherStillSeen(remains)
  const weigh = weighTerms(held.map(({ fact }) => fact))
  const missingState = (fact: Fact): string[] =>
    state.flatMap((entry) =>
      standsFor(entry, fact) && !isInOtherWords(entry.gist, seen, weigh) ? entry.text : [],
    )
  return held.map(({ fact, lastSaid, earlier }) => {
    const { missing: missingSentences, ...judgement } =
      round.summary === null ? judgeUnread(fact, round, seen) : judgeFact(fact, seen, weigh, earlier)
    const isDropped = judgement.fate === 'lost' || judgement.fate === 'blurred'
    const missing = missingSentences ?? (isDropped ? missingState(fact) : [])
    return {
      ...judgement,
      fact,
      lastSaid,
      generation: (earlier?.generation ?? 0) + 1,
      missing: missing.join('\n') || null,
      isHandedBack: missing.length > 0 && missing.every((text) => seen.flatNote.includes(flatten(text))),
    }
  })
}

/** The verdicts of each of the lane's rounds. A fact is followed for as long as some of it is in the context. */
export function judgeRounds(knowledge: Knowledge): FactVerdict[][] {
  const { lane, stateEntries, positionOf } = knowledge
  const segments = mentionsBySegment(knowledge)
  const remainsOf = findRemains(knowledge)
  let carried: FactVerdict[] = []
  return lane.rounds.map((round, index) => {
    const said = segments[index] ?? new Map<Fact, LaneItem>()
    const held: Held[] = [
      ...carried.filter(({ fact }) => !said.has(fact)).map((earlier) => ({ ...earlier, earlier })),
      ...Array.from(said, ([fact, lastSaid]) => ({ fact, lastSaid, earlier: null })),
    ]
    const state = stateAt(knowledge, stateEntries, positionOf(round))
    const verdicts = judgeHeld(held, round, remainsOf(round), state)
    carried = verdicts.filter(
      ({ fate, isHandedBack }) => fate === 'kept' || fate === 'blurred' || isHandedBack,
    )
    return verdicts
  })
}

export function lossesOf(verdicts: FactVerdict[], { positionOf }: Knowledge): FactVerdict[] {
  const isMessage = ({ fact }: FactVerdict): number => Number(fact.source === 'user')
  return verdicts
    .filter(({ missing, isHandedBack }) => missing !== null && !isHandedBack)
    .sort((a, b) => isMessage(b) - isMessage(a) || positionOf(b.lastSaid) - positionOf(a.lastSaid))
}
