/** A round's verdicts as counts, which reports across sessions can add up. */
import type { MessageCounts } from '@tidemark/contract/v1/commands'
import type { ConsequenceKind, FactKind } from '@tidemark/contract/v1/enums'
import type { Charge } from '@tidemark/transcripts/events'
import { modelOf } from '../../summary/index.ts'
import type { FactVerdict, RepeatRates, RoundFates } from './fact.ts'
import { isJudgedByKeptList } from './verdicts.ts'

/** Facts whose fate is unknown are in none of the three counts. */
export type FateCounts = [kept: number, blurred: number, lost: number]

/** Later generations are counted with this one. */
export const LAST_GENERATION = 4

export type RoundSurvival = {
  lane: string
  roundNumber: number
  atMs: number | null
  model: string | null
  isReadable: boolean
  /** Only the user's messages were checked, against the client's list of those that stayed. */
  isByKeptList: boolean
  factCount: number
  messages: MessageCounts
  /** Counts only facts in their first round. */
  byKind: Partial<Record<FactKind, FateCounts>>
  /** Empty without a summary to read, since the messages alone would pass for every kind of fact. */
  byGeneration: FateCounts[]
  consequences: { kind: ConsequenceKind; charges: Charge[] }[]
  repeatRates: RepeatRates
}

function tally(verdicts: FactVerdict[]): FateCounts {
  const countOf = (wanted: string): number => verdicts.filter(({ fate }) => fate === wanted).length
  return [countOf('kept'), countOf('blurred'), countOf('lost')]
}

function countMessages(verdicts: FactVerdict[]): MessageCounts {
  const messages = verdicts.filter(({ fact }) => fact.kind === 'instruction')
  const left = messages.filter(({ isHandedBack }) => !isHandedBack)
  return {
    count: messages.length,
    missingCount: left.filter(({ missing, fate }) => missing !== null && fate !== null).length,
    handedBackCount: messages.length - left.length,
    unknownCount: left.filter(({ fate }) => fate === null).length,
  }
}

export function countSurvival({ round, verdicts, consequences, repeatRates }: RoundFates): RoundSurvival {
  const fresh = verdicts.filter(({ generation }) => generation === 1)
  const kinds = [...new Set(fresh.map(({ fact }) => fact.kind))]
  return {
    lane: round.lane,
    roundNumber: round.roundNumber,
    atMs: round.atMs,
    model: modelOf(round),
    isReadable: round.summary !== null,
    isByKeptList: isJudgedByKeptList(round),
    factCount: verdicts.length,
    messages: countMessages(verdicts),
    byKind: Object.fromEntries(
      kinds.map((kind) => [kind, tally(fresh.filter(({ fact }) => fact.kind === kind))]),
    ),
    byGeneration: Array.from({ length: round.summary === null ? 0 : LAST_GENERATION }, (_, index) =>
      tally(verdicts.filter(({ generation }) => Math.min(generation, LAST_GENERATION) === index + 1)),
    ),
    consequences: consequences.map(({ kind, charges }) => ({ kind, charges })),
    repeatRates,
  }
}
