/** What one session's rounds left out. It reads derived rows only, so a session's size does not matter. */
import type { Filter } from '@tidemark/contract/filter'
import type { Losses } from '@tidemark/contract/losses'
import type { FactKind, LedgerQuery, RoundLedger } from '@tidemark/contract/memory'
import type { SessionParams } from '@tidemark/contract/session'
import { CONSEQUENCES, SURVIVAL } from '@tidemark/store/findings/ledger'
import { queryVerdicts } from '@tidemark/store/ledger-queries'
import { findSession as findById } from '@tidemark/store/load-session'
import { queryRounds } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { findSession } from '../session/find-session.ts'
import { sortBy } from '../lists.ts'
import { noSuchSession } from '../session/open-session.ts'
import { NO_FACT, PENDING } from '../unknown.ts'
import { explainUnreadable, loadOwners, prepareQuoting } from './facts.ts'
import { sumRepeats, sumTallies, toConsequence } from './survival.ts'

const EVERY_ROW = { limit: Number.MAX_SAFE_INTEGER, offset: 0, order: 'time' } as const

export function viewLedger(
  context: Context,
  { agent, sessionId, lane, roundNumber }: SessionParams & LedgerQuery,
): RoundLedger {
  const { store } = context
  const key = findById(store, agent, sessionId)?.key
  if (key === undefined) throw noSuchSession(sessionId)
  const isOfRound = (row: LedgerQuery): boolean => row.lane === lane && row.roundNumber === roundNumber
  const round = SURVIVAL.load(store, key)?.find(isOfRound)
  const leading = queryVerdicts(
    store,
    { sessionKeys: [key] },
    { lane, roundNumber, isLeading: true },
    EVERY_ROW,
  )
  const quote = prepareQuoting(
    context,
    leading.map(({ fact }) => fact),
  )
  const owner = loadOwners(context, [key])(key)
  return {
    unknown: !round
      ? PENDING
      : !round.isReadable
        ? explainUnreadable(agent)
        : round.factCount === 0
          ? NO_FACT
          : null,
    factCount: round?.factCount ?? 0,
    tally: sumTallies(round?.byGeneration ?? []),
    losses: sortBy(leading, ({ verdict }) => verdict.rank, 'asc').map(
      ({ fact, verdict: { fate, remnant } }) => ({
        ...quote(fact),
        habit: fact.habit,
        fate,
        remnant,
      }),
    ),
    consequences: (CONSEQUENCES.load(store, key) ?? [])
      .filter(isOfRound)
      .map((row) => toConsequence(context, owner, row)),
    repeats: sumRepeats(context, round ? [round] : []),
  }
}

export function listLosses(context: Context, query: Filter & { session?: string; folder?: string }): Losses {
  const { key, agent, sessionId } = findSession(context, query)
  const rounds = queryRounds(context.store, { sessionKeys: [key] }).map(
    ({ lane, roundNumber, atMs, trigger }) => {
      const { unknown, factCount, tally, losses, consequences } = viewLedger(context, {
        agent,
        sessionId,
        lane,
        roundNumber,
      })
      const counts = { keptCount: tally.kept, blurredCount: tally.blurred, lostCount: tally.lost }
      const fields = Object.keys(counts)
      return {
        lane,
        roundNumber,
        at: toInstant(atMs),
        trigger,
        factCount,
        ...(unknown === null ? counts : { keptCount: null, blurredCount: null, lostCount: null }),
        losses: losses.map(({ kind, text, fate, habit }) => ({ kind: kind as FactKind, text, fate, habit })),
        consequences: consequences.map(({ kind, earlier, later, cost }) => ({
          kind,
          before: earlier.text,
          after: later.text,
          costUsd: cost.isPartial ? null : cost.usd,
        })),
        estimated: [...(unknown === null ? [...fields, 'losses'] : []), 'consequences'],
        unknown: unknown === null ? {} : Object.fromEntries(fields.map((field) => [field, unknown])),
      }
    },
  )
  return { sessionId, agent, rounds }
}
