/** What a user's past sessions say of when to compact. The session's page and the hook both go by it. */
import { findKnees, type Knees } from '@tidemark/analysis/knee'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import { createMemory } from '@tidemark/store/latest-results'
import { queryRounds, querySessions } from '@tidemark/store/queries'
import { loadSample, traceByAgent } from '../comparison/sample.ts'
import type { Context } from '../context.ts'
import { sumOf } from '../lists.ts'
import { medianOf } from '../median.ts'
import { isLive } from '../sessions.ts'

const remember = createMemory<Knees>()

/** Looked for again when a session has gone quiet, rather than at every line that a live one appends. */
export function findAgentKnees(context: Context, agent: string): Knees {
  const { store } = context
  const analysed = querySessions(store, { agent }).filter(({ outcome }) => outcome !== null)
  const quiet = analysed.filter((session) => !isLive(context, session))
  const key = [agent, analysed.length, sumOf(quiet, ({ eventCount }) => eventCount)]
  return remember(store, key, () =>
    findKnees(
      traceByAgent(loadSample(store, { agent })).flatMap(([, sessions]) =>
        sessions.map(({ trace }) => trace),
      ),
    ),
  )
}

export function listAutoRoundTokens({ store }: Context, agent: string, model: string | null): number[] {
  if (model === null) return []
  return queryRounds(store, { agent, models: [model] })
    .filter(({ trigger, lane }) => trigger === 'auto' && lane === MAIN_LANE)
    .flatMap((round) => round.reportedPreTokens ?? round.contextBeforeTokens ?? [])
}

export function findUsualAfterTokens({ store }: Context, agent: string): number | null {
  const rounds = queryRounds(store, { agent }).filter(({ lane }) => lane === MAIN_LANE)
  return medianOf(rounds.map(({ contextAfterTokens }) => contextAfterTokens))
}
