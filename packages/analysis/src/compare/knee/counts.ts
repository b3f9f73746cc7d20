import type { KneeMeasure } from '@tidemark/contract/pages/enums'
import { countAtMost } from '../../lists.ts'
import { CALL_FLAG, type CallTrace, TOOL_CLASS, TOOL_CLASS_MASK } from '../calls/trace.ts'

/** The context sizes at which a knee is looked for. They bound the bands. */
export const CUT_TOKENS = [60_000, 80_000, 100_000, 120_000, 140_000, 200_000, 300_000, 500_000]

/** A session's opening calls and those just after a round have error rates of their own. */
const OPENING_CALLS = 10
const CALLS_AFTER_ROUND = 20

/** Calls of one session that are alike but for their context, counted by band. */
export type Stratum = { trials: number[]; events: number[]; trialCount: number; eventCount: number }

/** One session's strata: a tool class each for errors, and one for repeat reads. None is empty. */
export type SessionCounts = Record<KneeMeasure, Stratum[]>

export function countByBand({ contextTokens, flags, rounds }: CallTrace): SessionCounts {
  if (flags.length <= OPENING_CALLS) return { errors: [], repeatReads: [] }
  const errors = Object.values(TOOL_CLASS).map(emptyStratum)
  const repeatReads = emptyStratum()
  for (const [index, opening] of [null, ...rounds].entries()) {
    const from = opening ? opening.callIndex + CALLS_AFTER_ROUND : OPENING_CALLS
    const to = rounds[index]?.callIndex ?? flags.length
    for (let call = from; call < to; call++) {
      const tokens = contextTokens[call] ?? 0
      const callFlags = flags[call] ?? 0
      const classErrors = errors[callFlags & TOOL_CLASS_MASK]
      if (tokens === 0 || !classErrors) continue
      const band = countAtMost(CUT_TOKENS, tokens)
      addTrial(classErrors, band, callFlags & CALL_FLAG.error)
      if (callFlags & CALL_FLAG.couldRepeat) addTrial(repeatReads, band, callFlags & CALL_FLAG.repeatRead)
    }
  }
  const hasTrials = (stratum: Stratum): boolean => stratum.trialCount > 0
  return { errors: errors.filter(hasTrials), repeatReads: [repeatReads].filter(hasTrials) }
}

const NO_COUNTS = [0, ...CUT_TOKENS].map(() => 0)

function emptyStratum(): Stratum {
  return { trials: NO_COUNTS.slice(), events: NO_COUNTS.slice(), trialCount: 0, eventCount: 0 }
}

function addTrial(stratum: Stratum, band: number, eventFlag: number): void {
  stratum.trials[band] = (stratum.trials[band] ?? 0) + 1
  stratum.trialCount++
  if (eventFlag === 0) return
  stratum.events[band] = (stratum.events[band] ?? 0) + 1
  stratum.eventCount++
}
