/** What the index keeps of a ledger. */
import type { Charge, Trigger } from '@tidemark/transcripts/events'
import { modelOf } from '../counts/rounds.ts'
import type { Lane, LaneItem, Round, Session } from '../sessions/index.ts'
import { wordsOf } from './consequences.ts'
import type {
  ConsequenceKind,
  Fact,
  FactKind,
  Fate,
  Habit,
  KeptIn,
  LaneLedger,
  RoundLedger,
  Verdict,
} from './ledger.ts'
import { plain, shorten } from './passages.ts'
import { habitFor } from './rank.ts'

const MAX_MOMENT_CHARS = 400

/** A fact, a prompt or a summary, and where it is. */
export type Quotation = {
  lane: string
  entryIndex: number
  atMs: number | null
  kind: FactKind | 'prompt' | 'summary'
  source: Fact['source']
  habit: Habit | null
  text: string
}

export type VerdictRow = {
  /** The fact's place among the session's quotations. */
  quotation: number
  roundNumber: number
  atMs: number | null
  model: string | null
  trigger: Trigger
  fate: Fate | null
  generation: number
  ageRequests: number
  importance: number
  /** Counts from 1 among the round's leading losses. */
  rank: number | null
  keptIn: KeptIn['place'] | null
  /** For a leading loss that is blurred: what the summary has of it. */
  remnant: string | null
}

export type Moment = { entryIndex: number; atMs: number | null; text: string }
export type ConsequenceRow = {
  lane: string
  roundNumber: number
  kind: ConsequenceKind
  fate: Fate | null
  earlier: Moment
  later: Moment
  charges: Charge[]
}

export type LedgerRows = { quotations: Quotation[]; verdicts: VerdictRow[]; consequences: ConsequenceRow[] }

/** A fork's copy of a round belongs to the session that paid for it. */
export const ownRounds = (ledgers: LaneLedger[]): RoundLedger[] =>
  ledgers.flatMap(({ rounds }) => rounds.filter(({ round }) => !round.isInherited))

function toVerdictRow(
  { round, leadingLosses }: RoundLedger,
  verdict: Verdict,
  quotation: number,
): VerdictRow {
  const { fate, generation, ageRequests, importance, keptIn } = verdict
  const rank = leadingLosses.indexOf(verdict) + 1 || null
  const remnant =
    rank !== null && keptIn?.span ? round.summary?.slice(keptIn.span.start, keptIn.span.end) : undefined
  return {
    quotation,
    roundNumber: round.roundNumber,
    atMs: round.atMs,
    model: modelOf(round),
    trigger: round.trigger,
    fate,
    generation,
    ageRequests,
    importance,
    rank,
    keptIn: keptIn?.place ?? null,
    remnant: remnant === undefined ? null : shorten(plain(remnant), MAX_MOMENT_CHARS),
  }
}

/** In the order of the transcript, so that new lines leave the earlier ones where they are. */
function quote(lane: Lane, facts: Fact[], add: (quotation: Quotation, fact?: Fact) => void): void {
  let next = 0
  lane.entries.forEach((entry, entryIndex) => {
    const place = { lane: lane.lane, entryIndex, atMs: entry.atMs }
    const text = entry.type === 'round' ? entry.summary : entry.kind === 'prompt' ? entry.text : null
    let isQuotedWhole = false
    for (let fact = facts[next]; fact?.item === entry; fact = facts[++next]) {
      add({ ...place, kind: fact.kind, source: fact.source, habit: habitFor(fact), text: fact.text }, fact)
      isQuotedWhole ||= text !== null && fact.text === plain(text)
    }
    if (!text || entry.isInherited || isQuotedWhole) return
    const [kind, source] =
      entry.type === 'round' ? (['summary', 'agent'] as const) : (['prompt', 'user'] as const)
    add({ ...place, kind, source, habit: null, text })
  })
}

function toConsequenceRows(ledger: RoundLedger, indexOf: Map<LaneItem | Round, number>): ConsequenceRow[] {
  const toMoment = (item: LaneItem, text: string): Moment => ({
    entryIndex: indexOf.get(item) ?? 0,
    atMs: item.atMs,
    text: shorten(text, MAX_MOMENT_CHARS),
  })
  return ledger.consequences.map(({ kind, verdict: { fact, fate }, earlier, later, charges }) => ({
    lane: ledger.round.lane,
    roundNumber: ledger.round.roundNumber,
    kind,
    fate,
    earlier: toMoment(earlier, fact.text),
    later: toMoment(
      later,
      kind === 'read-again' || kind === 'failed-again'
        ? fact.text.replace(/^Edited/, 'Read')
        : wordsOf(later),
    ),
    charges,
  }))
}

export function toLedgerRows({ lanes }: Session, ledgers: LaneLedger[]): LedgerRows {
  const quotations: Quotation[] = []
  const places = new Map<Fact | undefined, number>()
  const rounds = ownRounds(ledgers)
  const judged = new Set(rounds.flatMap(({ verdicts }) => verdicts.map(({ fact }) => fact)))
  for (const lane of lanes) {
    const facts = ledgers.find((ledger) => ledger.lane === lane)?.facts ?? []
    const own = facts.filter((fact) => !fact.item.isInherited || judged.has(fact))
    quote(lane, own, (quotation, fact) => places.set(fact, quotations.push(quotation) - 1))
  }
  const indexOf = new Map(
    ledgers.flatMap(({ lane }) => lane.entries.map((entry, index) => [entry, index] as const)),
  )
  return {
    quotations,
    verdicts: rounds.flatMap((round) =>
      round.verdicts.map((verdict) => toVerdictRow(round, verdict, places.get(verdict.fact) ?? 0)),
    ),
    consequences: rounds.flatMap((round) => toConsequenceRows(round, indexOf)),
  }
}
