/** What a user's past sessions say of when to compact. */

import { findKnees } from '@tidemark/analysis/compare'
import { medianOf } from '@tidemark/analysis/lists'
import type { ForcedRound } from '@tidemark/analysis/sessions'
import { latestRevision } from '@tidemark/store/derived'
import { FORCED_ROUNDS } from '@tidemark/store/findings'
import { queryFindings, queryRoundSizes } from '@tidemark/store/queries'
import { READERS } from '@tidemark/transcripts'
import { loadSample, traceByAgent } from '../comparison/sample.ts'
import type { Context } from '../context.ts'
import { onThisMachine } from '../machines.ts'
import { createMemory } from '../remember.ts'

const OWN_ROUNDS_KEPT = 50

const rememberRounds = createMemory<ForcedRound[]>(READERS.length)

export function findKneeTokens({ store }: Context, agent: string): number | null {
  const traces = traceByAgent(loadSample(store, onThisMachine({ store }, { agent }), new Set())).flatMap(
    ([, sessions]) => sessions.map(({ trace }) => trace),
  )
  const { finding } = findKnees(traces).overall
  return finding.kind === 'knee' ? finding.cut.cutTokens : null
}

/** Where the user's latest forced rounds with a model fired, oldest first. */
export function listOwnRoundTokens(
  { store }: Context,
  agent: string,
  model: string | null,
  untilMs = Infinity,
): number[] {
  if (model === null) return []
  const rounds = rememberRounds(store, [latestRevision(store), agent], () =>
    [...queryFindings(store, FORCED_ROUNDS, onThisMachine({ store }, { agent, hasRounds: true })).values()]
      .flat()
      .sort((a, b) => (a.atMs ?? 0) - (b.atMs ?? 0)),
  )
  return rounds
    .filter((round) => round.model === model && (round.atMs ?? 0) < untilMs)
    .slice(-OWN_ROUNDS_KEPT)
    .map(({ contextTokens }) => contextTokens)
}

export function findUsualAfterTokens({ store }: Context, agent: string): number | null {
  const rounds = queryRoundSizes(store, onThisMachine({ store }, { agent }))
  return medianOf(rounds.map(({ contextAfterTokens }) => contextAfterTokens))
}
