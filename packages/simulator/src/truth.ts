export type Usage = {
  inputTokens: number
  outputTokens: number
  cacheReadTokens: number
  cacheWriteTokens: number
}

export type Totals = Usage & { sessionCount: number; requestCount: number; roundCount: number }

export type RoundTruth = {
  recordId: string
  sessionId: string
  trigger: 'auto' | 'manual' | 'unknown'
  contextBeforeTokens: number | null
  contextAfterTokens: number | null
}

/** What a correct reader finds in the simulated files. */
export type Truth = { totals: Totals; rounds: RoundTruth[] }

export type PlantedRound = RoundTruth & { atMs: number; isInherited: boolean }

export type PlantedCall = { sessionId: string; atMs: number; model: string; usage: Usage }

/** What one session's files hold, noted as it is planted. */
export type Ledger = { sessionId: string; requests: Map<string, Usage>; rounds: PlantedRound[] }

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 }

export function contextOf(usage: Usage): number {
  return usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens
}

/** Counts once whatever several ledgers share. Rounds are in time order. */
export function truthOfLedgers(ledgers: Ledger[]): Truth {
  const requests = new Map<string, Usage>()
  for (const [key, usage] of ledgers.flatMap((ledger) => [...ledger.requests])) {
    if (usage !== NO_USAGE || !requests.has(key)) requests.set(key, usage)
  }
  const rounds = mergeRounds(ledgers.flatMap((ledger) => ledger.rounds))
  const sessionCount = new Set(ledgers.map((ledger) => ledger.sessionId)).size
  const counts = { sessionCount, requestCount: requests.size, roundCount: rounds.length }
  return { totals: { ...counts, ...addUp(NO_USAGE, [...requests.values()]) }, rounds }
}

/** Adds up the truths of sessions that share no records. */
export function sumTruths(truths: Truth[]): Truth {
  const parts = truths.map((truth) => truth.totals)
  return { totals: addUp(truthOfLedgers([]).totals, parts), rounds: truths.flatMap((truth) => truth.rounds) }
}

function addUp<Counter extends string>(zero: Record<Counter, number>, parts: (typeof zero)[]): typeof zero {
  const sum = { ...zero }
  for (const part of parts) for (const counter in zero) sum[counter] += part[counter]
  return sum
}

/** The original of a round wins; a fork's copy only fills in what the original lacks. */
function mergeRounds(planted: PlantedRound[]): RoundTruth[] {
  const ordered = planted.toSorted((a, b) => a.atMs - b.atMs || Number(a.isInherited) - Number(b.isInherited))
  const rounds = new Map<string, RoundTruth>()
  for (const { atMs: _atMs, isInherited: _isInherited, ...round } of ordered) {
    const original = rounds.get(round.recordId)
    if (original) original.contextAfterTokens ??= round.contextAfterTokens
    else rounds.set(round.recordId, round)
  }
  return [...rounds.values()]
}
