/** A round's verdicts as counts, which reports across sessions can add up. */
import type { Charge, Trigger } from '@tidemark/transcripts/events'
import { modelOf } from '../counts/rounds.ts'
import type { ConsequenceKind, FactKind, RepeatRates, RoundLedger, Verdict } from './ledger.ts'

/** Facts whose fate is unknown are in none of the three. */
export type Tally = [kept: number, blurred: number, lost: number]

/** The first age of each band, in requests. */
export const AGE_BANDS = [0, 10, 25, 50, 100] as const
/** Later generations are counted with this one. */
export const LAST_GENERATION = 4

export type RoundSurvival = {
  lane: string
  roundNumber: number
  atMs: number | null
  model: string | null
  trigger: Trigger
  isReadable: boolean
  factCount: number
  leadingCount: number
  /** These two count only facts in their first round. */
  byKind: Partial<Record<FactKind, Tally>>
  byAge: Tally[]
  byGeneration: Tally[]
  consequences: { kind: ConsequenceKind; charges: Charge[] }[]
  repeatRates: RepeatRates
}

function tally(verdicts: Verdict[]): Tally {
  const countOf = (wanted: string): number => verdicts.filter(({ fate }) => fate === wanted).length
  return [countOf('kept'), countOf('blurred'), countOf('lost')]
}

export function countSurvival({
  round,
  verdicts,
  leadingLosses,
  consequences,
  repeatRates,
}: RoundLedger): RoundSurvival {
  const fresh = verdicts.filter(({ generation }) => generation === 1)
  const kinds = [...new Set(fresh.map(({ fact }) => fact.kind))]
  return {
    lane: round.lane,
    roundNumber: round.roundNumber,
    atMs: round.atMs,
    model: modelOf(round),
    trigger: round.trigger,
    isReadable: round.summary !== null,
    factCount: verdicts.length,
    leadingCount: leadingLosses.length,
    byKind: Object.fromEntries(
      kinds.map((kind) => [kind, tally(fresh.filter(({ fact }) => fact.kind === kind))]),
    ),
    byAge: AGE_BANDS.map((from, band) =>
      tally(
        fresh.filter(
          ({ ageRequests }) => ageRequests >= from && ageRequests < (AGE_BANDS[band + 1] ?? Infinity),
        ),
      ),
    ),
    byGeneration: Array.from({ length: LAST_GENERATION }, (_, index) =>
      tally(verdicts.filter(({ generation }) => Math.min(generation, LAST_GENERATION) === index + 1)),
    ),
    consequences: consequences.map(({ kind, charges }) => ({ kind, charges })),
    repeatRates,
  }
}
