/** What one session's rounds left out. It reads derived rows only, so a session's size does not matter. */
import { sortBy, sumOf } from '@tidemark/analysis/lists'
import type { RoundSurvival } from '@tidemark/analysis/memory'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { Loss, LossesQuery, RoundLossList } from '@tidemark/contract/pages/memory'
import { Losses } from '@tidemark/contract/v1/commands'
import type { FactKind } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { CONSEQUENCES, loadFinding, SURVIVAL } from '@tidemark/store/findings'
import { queryRounds, queryVerdicts } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { findSessionWithText } from '../find-session.ts'
import { findKey } from '../open-session.ts'
import { loadOwners } from '../sessions.ts'
import { explainNulls, NO_FACT, PENDING } from '../unknown.ts'
import { explainUnreadable, quoteFacts } from './facts.ts'
import { writePinCommand } from './pins.ts'
import { toConsequence } from './survival.ts'

const LEADING_LOSS_COUNT = 10
const NO_MESSAGES = { count: 0, missingCount: 0, handedBackCount: 0, unknownCount: 0 }

function listRoundLosses(context: Context, key: number, round: LossesQuery): Loss[] {
  const rows = queryVerdicts(context.store, { sessionKeys: [key] }, { ...round, isLoss: true })
  const ranked = sortBy(rows, ({ verdict }) => verdict.rank, 'asc')
  return quoteFacts(context, ranked).map(({ quoted, verdict: { fate, missing } }) => {
    const isMessage = quoted.kind === 'instruction'
    const text = isMessage && (fate === 'lost' || fate === null) ? quoted.text : (missing ?? quoted.text)
    const pinCommand = isMessage ? writePinCommand(context, text, quoted.session.project) : null
    return { ...quoted, text, fate, pinCommand }
  })
}

function findSurvival(
  { store }: Context,
  key: number,
  { lane, roundNumber }: LossesQuery,
): RoundSurvival | undefined {
  return loadFinding(store, SURVIVAL, key)?.find(
    (round) => round.lane === lane && round.roundNumber === roundNumber,
  )
}

function explainUnknown(round: RoundSurvival | undefined, agent: string): string | null {
  if (!round) return PENDING
  if (!round.isReadable) return explainUnreadable(agent)
  return round.factCount === 0 ? NO_FACT : null
}

export function viewRoundLosses(context: Context, query: SessionParams & LossesQuery): RoundLossList {
  const { agent, lane, roundNumber } = query
  const key = findKey(context, query)
  const round = findSurvival(context, key, query)
  const owner = loadOwners(context, [key])(key)
  return {
    unknown: explainUnknown(round, agent),
    isByKeptList: round?.isByKeptList ?? false,
    factCount: round?.factCount ?? 0,
    messages: round?.messages ?? NO_MESSAGES,
    losses: listRoundLosses(context, key, { lane, roundNumber }),
    consequences: (loadFinding(context.store, CONSEQUENCES, key) ?? [])
      .filter((row) => row.lane === lane && row.roundNumber === roundNumber)
      .map((row) => toConsequence(context, owner, row)),
  }
}

export function listLosses(context: Context, query: Filter & { session?: string; folder?: string }): Losses {
  const { key, agent, sessionId } = findSessionWithText(context, query)
  const rounds = queryRounds(context.store, { sessionKeys: [key] }).map((round) => {
    const { unknown, ...found } = viewRoundLosses(context, { ...round, agent, sessionId })
    const tallies = findSurvival(context, key, round)?.byGeneration ?? []
    const countAt = (index: number): number | null =>
      unknown === null ? sumOf(tallies, (tally) => tally[index] ?? 0) : null
    const messages = unknown === null || found.isByKeptList ? found.messages : null
    const counts = { keptCount: countAt(0), blurredCount: countAt(1), lostCount: countAt(2), messages }
    const fields = Object.keys(counts)
    const losses = found.losses.map((loss) => ({
      ...loss,
      kind: loss.kind as FactKind,
      habit: loss.kind === 'instruction' ? ('say-preference' as const) : ('write-it-down' as const),
    }))
    return {
      ...round,
      ...counts,
      at: toInstant(round.atMs),
      factCount: found.factCount,
      losses: losses.slice(0, LEADING_LOSS_COUNT),
      moreLosses: losses.slice(LEADING_LOSS_COUNT),
      consequences: found.consequences.map(({ kind, earlier, later, cost }) => ({
        kind,
        before: earlier.text,
        after: later.text,
        costUsd: cost.isPartial ? null : cost.usd,
      })),
      estimated: [...(unknown === null ? [...fields, 'losses', 'moreLosses'] : []), 'consequences'],
      unknown:
        unknown === null
          ? {}
          : explainNulls(counts, Object.fromEntries(fields.map((field) => [field, unknown]))),
    }
  })
  return Losses.parse({ sessionId, agent, rounds } satisfies Losses)
}
