/** What one session's rounds left out. It reads derived rows only, so a session's size does not matter. */
import type { RoundSurvival } from '@tidemark/analysis/memory'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { Loss, LossesQuery, RoundLossList } from '@tidemark/contract/pages/memory'
import type { Losses } from '@tidemark/contract/v1/commands'
import type { FactKind } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { CONSEQUENCES, loadFinding, SURVIVAL } from '@tidemark/store/findings'
import { queryRounds, queryVerdicts } from '@tidemark/store/queries'
import { findSession as findById } from '@tidemark/store/sightings'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { findSession } from '../find-session.ts'
import { sortBy, sumOf } from '../lists.ts'
import { noSuchSession } from '../open-session.ts'
import { loadOwners } from '../sessions.ts'
import { NO_FACT, PENDING } from '../unknown.ts'
import { explainUnreadable, prepareQuoting } from './facts.ts'
import { writePinCommand } from './pins.ts'
import { toConsequence } from './survival.ts'

const LEADING_LOSS_COUNT = 10
const NO_MESSAGES = { count: 0, missingCount: 0, handedBackCount: 0, unknownCount: 0 }

function listRoundLosses(context: Context, key: number, round: LossesQuery): Loss[] {
  const rows = queryVerdicts(context.store, { sessionKeys: [key] }, { ...round, isLoss: true })
  const quote = prepareQuoting(
    context,
    rows.map(({ fact }) => fact),
  )
  return sortBy(rows, ({ verdict }) => verdict.rank, 'asc').map(({ fact, verdict: { fate, missing } }) => {
    const quoted = quote(fact)
    const isMessage = fact.kind === 'instruction'
    const text = isMessage && fate === 'lost' ? fact.text : (missing ?? fact.text)
    return {
      ...quoted,
      text,
      fate,
      pinCommand: isMessage ? writePinCommand(context, text, quoted.session.project) : null,
    }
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

export function viewRoundLosses(
  context: Context,
  { agent, sessionId, lane, roundNumber }: SessionParams & LossesQuery,
): RoundLossList {
  const key = findById(context.store, agent, sessionId)?.key
  if (key === undefined) throw noSuchSession(sessionId)
  const round = findSurvival(context, key, { lane, roundNumber })
  const owner = loadOwners(context, [key])(key)
  return {
    unknown: explainUnknown(round, agent),
    factCount: round?.factCount ?? 0,
    messages: round?.messages ?? NO_MESSAGES,
    losses: listRoundLosses(context, key, { lane, roundNumber }),
    consequences: (loadFinding(context.store, CONSEQUENCES, key) ?? [])
      .filter((row) => row.lane === lane && row.roundNumber === roundNumber)
      .map((row) => toConsequence(context, owner, row)),
  }
}

export function listLosses(context: Context, query: Filter & { session?: string; folder?: string }): Losses {
  const { key, agent, sessionId } = findSession(context, query)
  const rounds = queryRounds(context.store, { sessionKeys: [key] }).map(
    ({ lane, roundNumber, atMs, trigger }) => {
      const { unknown, factCount, messages, losses, consequences } = viewRoundLosses(context, {
        agent,
        sessionId,
        lane,
        roundNumber,
      })
      const tallies = findSurvival(context, key, { lane, roundNumber })?.byGeneration ?? []
      const countAt = (index: number): number | null =>
        unknown === null ? sumOf(tallies, (tally) => tally[index] ?? 0) : null
      const counts = {
        keptCount: countAt(0),
        blurredCount: countAt(1),
        lostCount: countAt(2),
        messages: unknown === null ? messages : null,
      }
      const fields = Object.keys(counts)
      const all = losses.map(({ kind, text, at, fate }) => ({
        kind: kind as FactKind,
        text,
        at,
        fate,
        habit: kind === 'instruction' ? ('say-preference' as const) : ('write-it-down' as const),
      }))
      return {
        lane,
        roundNumber,
        at: toInstant(atMs),
        trigger,
        factCount,
        ...counts,
        losses: all.slice(0, LEADING_LOSS_COUNT),
        moreLosses: all.slice(LEADING_LOSS_COUNT),
        consequences: consequences.map(({ kind, earlier, later, cost }) => ({
          kind,
          before: earlier.text,
          after: later.text,
          costUsd: cost.isPartial ? null : cost.usd,
        })),
        estimated: [...(unknown === null ? [...fields, 'losses', 'moreLosses'] : []), 'consequences'],
        unknown: unknown === null ? {} : Object.fromEntries(fields.map((field) => [field, unknown])),
      }
    },
  )
  return { sessionId, agent, rounds }
}
