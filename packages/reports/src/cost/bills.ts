import {
  type Aftermath,
  findAftermaths,
  priceRound,
  type RoundPrice,
  sumMoney,
  UNKNOWN_MONEY,
} from '@tidemark/analysis/cost'
import { listedWindowTokens } from '@tidemark/analysis/cost/prices'
import type { Lane, Round } from '@tidemark/analysis/sessions'
import { type CountedRound, countRound } from '@tidemark/analysis/summary'
import type { BillPart, BillParts } from '@tidemark/contract/pages/cost'
import { AFTERMATHS, loadFinding } from '@tidemark/store/findings'
import type { LoadedSession } from '@tidemark/store/sightings'
import { findPastWindow } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { sumKnown } from '../money.ts'
import { perObject } from '../remember.ts'

/** Not the stored ones, which can lag a live session. */
const aftermathsOf = perObject(({ agent, session }: LoadedSession) =>
  findAftermaths(session, (lane) => findPastWindow(agent, lane) ?? listedWindowTokens(lane.model)),
)

/** Prices a round of a session that is open with its items. */
export function priceOpenRound(
  { store, prices }: Context,
  loaded: LoadedSession,
  lane: Lane,
  round: Round,
): CountedRound & RoundPrice & { aftermath?: Aftermath } {
  const counted = countRound(lane, round)
  const aftermaths = loaded.fullerElsewhere
    ? loadFinding(store, AFTERMATHS, loaded.key)
    : aftermathsOf(loaded)
  const aftermath = aftermaths?.find(
    (found) => found.lane === round.lane && found.roundNumber === round.roundNumber,
  )
  return { ...counted, ...priceRound(prices, counted, aftermath), aftermath }
}

export function sumBills(rounds: RoundPrice[]): BillParts {
  const byPart = <Total>(total: (part: BillPart) => Total): Record<BillPart, Total> => ({
    summarisingRecorded: total('summarisingRecorded'),
    summarisingEstimated: total('summarisingEstimated'),
    rebuild: total('rebuild'),
    reread: total('reread'),
    bill: total('bill'),
    saved: total('saved'),
    net: total('net'),
  })
  const totals = byPart((part) => sumMoney(rounds.map(({ priced }) => priced[part])))
  const tokens = byPart((part) => sumKnown(rounds.map(({ priced }) => priced.tokens[part])))
  // A round that is left out could move the net either way, so part of a net is no lower bound.
  return {
    roundCount: rounds.length,
    ...totals,
    net: totals.net.isPartial ? UNKNOWN_MONEY : totals.net,
    tokens: { ...tokens, net: rounds.some(({ priced }) => priced.tokens.net === null) ? null : tokens.net },
  }
}
