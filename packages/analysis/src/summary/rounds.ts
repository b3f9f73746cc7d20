import { billRound, type RoundBill } from '../cost/index.ts'
import type { Lane, Round } from '../sessions/index.ts'

export type CountedRound = Pick<
  Round,
  | 'recordId'
  | 'lane'
  | 'roundNumber'
  | 'requestsBefore'
  | 'atMs'
  | 'trigger'
  | 'focus'
  | 'reportedPreTokens'
  | 'segmentBytes'
  | 'summaryBytes'
  | 'summaryChars'
> & {
  model: string | null
  contextBeforeTokens: number | null
  contextAfterTokens: number | null
  cacheWriteAfterTokens: number | null
  bill: RoundBill
}

export function countRound(lane: Lane, round: Round): CountedRound {
  const { before, after } = round
  return {
    recordId: round.recordId,
    lane: round.lane,
    roundNumber: round.roundNumber,
    requestsBefore: round.requestsBefore,
    atMs: round.atMs,
    trigger: round.trigger,
    focus: round.focus,
    reportedPreTokens: round.reportedPreTokens,
    // With no request before it, the file holds only a copy of the round and not what it summarised.
    segmentBytes: before === null ? null : round.segmentBytes,
    summaryBytes: round.summaryBytes,
    summaryChars: round.summaryChars,
    model: modelOf(round),
    contextBeforeTokens: before?.contextTokens ?? null,
    contextAfterTokens: after?.contextTokens ?? null,
    cacheWriteAfterTokens: after?.usage.cacheWriteTokens ?? null,
    bill: billRound(lane, round),
  }
}

export function modelOf({ before, after }: Round): string | null {
  return before?.model ?? after?.model ?? null
}
