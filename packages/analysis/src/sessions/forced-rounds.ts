/** The rounds that show where a client's threshold lies. */
import type { Lane, Round } from './session.ts'

/** Claude Code also compacts an idle session of any large size, shortly before its one-hour cache expires. */
const IDLE_MS = 50 * 60_000

export type ForcedRound = { model: string | null; atMs: number | null; contextTokens: number }

type LastRequest = { atMs: number | null; contextTokens: number }

/** The context at which a round fired because it was full. Null for any other round. */
export function forcedAtTokens(
  { trigger, atMs, reportedPreTokens }: Pick<Round, 'trigger' | 'atMs' | 'reportedPreTokens'>,
  before: LastRequest | null,
): number | null {
  if (trigger !== 'auto' || before === null) return null
  const isIdle = atMs !== null && before.atMs !== null && atMs - before.atMs >= IDLE_MS
  return isIdle ? null : (reportedPreTokens ?? before.contextTokens)
}

export function findForcedRounds(rounds: Lane['rounds']): ForcedRound[] {
  return rounds.flatMap((round) => {
    const contextTokens = forcedAtTokens(round, round.before)
    return contextTokens === null
      ? []
      : { model: round.before?.model ?? null, atMs: round.atMs, contextTokens }
  })
}
