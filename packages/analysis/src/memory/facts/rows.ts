/** The rows that the index keeps of facts and their fates. */

import type { ConsequenceKind, FactKind, Fate } from '@tidemark/contract/v1/enums'
import type { Charge } from '@tidemark/transcripts/events'
import type { Lane, LaneItem, Round, Session } from '../../sessions/index.ts'
import { modelOf } from '../../summary/index.ts'
import { shorten } from '../prose/passages.ts'
import type { Fact, LaneFacts, RoundFates } from './fact.ts'

const MAX_OCCURRENCE_CHARS = 400

/** A fact, a prompt or a summary, and where it is. */
export type Quotation = {
  lane: string
  entryIndex: number
  atMs: number | null
  kind: FactKind | 'prompt' | 'summary'
  source: Fact['source']
  /** A summary's own round, and for anything else the next. Null where none has followed. */
  roundNumber: number | null
  text: string
}

export type VerdictRow = {
  /** The fact's place among the session's quotations. */
  quotation: number
  roundNumber: number
  atMs: number | null
  model: string | null
  fate: Fate | null
  generation: number
  /** Counts from 1 among the round's losses. */
  rank: number | null
  /** For a loss, the text that is no longer in the context. */
  missing: string | null
}

type Occurrence = { entryIndex: number; atMs: number | null; text: string }
export type ConsequenceRow = {
  lane: string
  roundNumber: number
  kind: ConsequenceKind
  earlier: Occurrence
  later: Occurrence
  charges: Charge[]
}

export type FactRows = { quotations: Quotation[]; verdicts: VerdictRow[]; consequences: ConsequenceRow[] }

/** A fork's copy of a round belongs to the session that paid for it. */
export const ownRounds = (tracedLanes: LaneFacts[]): RoundFates[] =>
  tracedLanes.flatMap(({ rounds }) => rounds.filter(({ round }) => !round.isInherited))

function toVerdictRows(
  { round, verdicts, losses }: RoundFates,
  places: Map<Fact | undefined, number>,
): VerdictRow[] {
  const ranks = new Map(losses.map((loss, index) => [loss, index + 1]))
  return verdicts.map((verdict) => ({
    quotation: places.get(verdict.fact) ?? 0,
    roundNumber: round.roundNumber,
    atMs: round.atMs,
    model: modelOf(round),
    fate: verdict.fate,
    generation: verdict.generation,
    rank: ranks.get(verdict) ?? null,
    missing: ranks.has(verdict) ? verdict.missing : null,
  }))
}

/** In the order of the transcript, so that new lines leave the earlier ones where they are. */
function quote(lane: Lane, facts: Fact[], add: (quotation: Quotation, fact?: Fact) => void): void {
  let [next, passedCount] = [0, 0]
  lane.entries.forEach((entry, entryIndex) => {
    const roundNumber = lane.rounds[passedCount]?.roundNumber ?? null
    if (entry.type === 'round') passedCount++
    const place = { lane: lane.lane, entryIndex, atMs: entry.atMs, roundNumber }
    const text = entry.type === 'round' ? entry.summary : entry.kind === 'prompt' ? entry.text : null
    let isQuotedWhole = false
    for (let fact = facts[next]; fact?.item === entry; fact = facts[++next]) {
      add({ ...place, kind: fact.kind, source: fact.source, text: fact.text }, fact)
      isQuotedWhole ||= text !== null && fact.text === text.trim()
    }
    if (!text || entry.isInherited || isQuotedWhole) return
    const [kind, source] =
      entry.type === 'round' ? (['summary', 'agent'] as const) : (['prompt', 'user'] as const)
    add({ ...place, kind, source, text })
  })
}

function toConsequenceRows(
  { round, consequences }: RoundFates,
  indexOf: Map<LaneItem | Round, number>,
): ConsequenceRow[] {
  const toOccurrence = (item: LaneItem, text: string): Occurrence => ({
    entryIndex: indexOf.get(item) ?? 0,
    atMs: item.atMs,
    text: shorten(text, MAX_OCCURRENCE_CHARS),
  })
  return consequences.map(({ kind, verdict: { fact }, earlier, later, charges }) => ({
    lane: round.lane,
    roundNumber: round.roundNumber,
    kind,
    earlier: toOccurrence(earlier, fact.text),
    later: toOccurrence(later, fact.text.replace(/^Edited/, 'Read')),
    charges,
  }))
}

export function toFactRows({ lanes }: Session, tracedLanes: LaneFacts[]): FactRows {
  const quotations: Quotation[] = []
  const places = new Map<Fact | undefined, number>()
  const rounds = ownRounds(tracedLanes)
  const judged = new Set(rounds.flatMap(({ verdicts }) => verdicts.map(({ fact }) => fact)))
  for (const lane of lanes) {
    const facts = tracedLanes.find((traced) => traced.lane === lane)?.facts ?? []
    const own = facts.filter((fact) => !fact.item.isInherited || judged.has(fact))
    quote(lane, own, (quotation, fact) => places.set(fact, quotations.push(quotation) - 1))
  }
  const indexOf = new Map(
    tracedLanes.flatMap(({ lane }) => lane.entries.map((entry, index) => [entry, index] as const)),
  )
  return {
    quotations,
    verdicts: rounds.flatMap((round) => toVerdictRows(round, places)),
    consequences: rounds.flatMap((round) => toConsequenceRows(round, indexOf)),
  }
}
