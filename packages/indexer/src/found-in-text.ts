/** What only a session's items can tell. Each part is worked out once, and only if it is asked for. */
import { type CarryTable, explainWindow, type WindowAnswer } from '@tidemark/analysis/causes'
import { type CallTrace, type ChainClues, findChainClues, traceCalls } from '@tidemark/analysis/compare'
import { type Aftermath, findAftermaths, findRebuilds, type Rebuild } from '@tidemark/analysis/cost'
import { listedWindowTokens } from '@tidemark/analysis/cost/prices'
import {
  countSurvival,
  ownRounds,
  type RoundSurvival,
  toFactRows,
  traceFacts,
} from '@tidemark/analysis/memory'
import {
  judgeSession,
  type PlacedOutcome,
  placeOutcome,
  type UserCommands,
} from '@tidemark/analysis/outcomes'
import { findPullRequests, type PullRequestClue } from '@tidemark/analysis/work'
import type { StoredStanding } from '@tidemark/store/findings'
import type { LoadedSession } from '@tidemark/store/sightings'
import { findPastWindow, hashKey } from '@tidemark/transcripts'

/** Only of another machine's session can a part be undefined. */
export type Found = {
  outcome: () => PlacedOutcome | undefined
  aftermaths: () => Aftermath[] | undefined
  pullRequests: () => PullRequestClue[]
  rebuilds: () => Rebuild[]
  calls: () => CallTrace | undefined
  chainClues: () => ChainClues | undefined
  carryTable: () => CarryTable | undefined
  examples: () => WindowAnswer['examples'] | undefined
  standing: () => StoredStanding | undefined
  factRows: () => ReturnType<typeof toFactRows>
  survival: () => RoundSurvival[] | undefined
}

export function once<Value>(work: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= work())
}

export function findInText({ agent, session }: LoadedSession, commands: UserCommands): Found {
  const judged = once(() => judgeSession(session, commands))
  const window = once(() => explainWindow(session, judged().commits))
  const tracedLanes = once(() => traceFacts(session, commands))
  return {
    outcome: () => placeOutcome(session, judged()),
    aftermaths: () =>
      findAftermaths(session, (lane) => findPastWindow(agent, lane) ?? listedWindowTokens(lane.model)),
    pullRequests: once(() => findPullRequests(session, judged().uses)),
    rebuilds: () => findRebuilds(session),
    calls: () => traceCalls(session, judged()),
    chainClues: () => findChainClues(session, judged().uses, hashKey),
    carryTable: () => window().carryTable,
    examples: () => window().examples,
    standing() {
      const { standing, used } = window()
      return { tokens: standing?.tokens ?? null, used, piecesJson: JSON.stringify(standing?.pieces ?? []) }
    },
    factRows: once(() => toFactRows(session, tracedLanes())),
    survival: () => ownRounds(tracedLanes()).map(countSurvival),
  }
}
