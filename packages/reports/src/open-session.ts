/** One session, resolved from its stored rows, for the reports about it. */
import { pairCalls } from '@tidemark/analysis/outcomes'
import type { Lane, Round } from '@tidemark/analysis/sessions'
import type { SessionParams } from '@tidemark/contract/pages/common'
import { sessionState } from '@tidemark/store/derived'
import { findSession, type LoadedSession, loadFamily } from '@tidemark/store/sightings'
import type { Context } from './context.ts'
import { NotFound } from './errors.ts'
import { explainTextElsewhere } from './machines.ts'
import { createMemory, perObject } from './remember.ts'

/** A session's page asks for the same session many times over. One is enough, and it can take hundreds of megabytes. */
const rememberWithItems = createMemory<LoadedSession | undefined>(1)
const rememberWithoutItems = createMemory<LoadedSession | undefined>(1)

export function noSuchSession(sessionId: string): NotFound {
  return new NotFound(`The index has no session ${sessionId}.`)
}

export function findKey({ store }: Context, { agent, sessionId }: SessionParams): number {
  const ref = findSession(store, agent, sessionId)
  if (!ref) throw noSuchSession(sessionId)
  return ref.key
}

/** Without its items, a lane has only requests and rounds. */
export function openSession(
  { store }: Context,
  { agent, sessionId }: SessionParams,
  { hasItems = true } = {},
): LoadedSession {
  const ref = findSession(store, agent, sessionId)
  const remember = hasItems ? rememberWithItems : rememberWithoutItems
  const loaded =
    ref &&
    remember(store, [ref, sessionState(store, ref.key)], () =>
      loadFamily(store, ref, { hasItems }).find(({ key }) => key === ref.key),
    )
  if (!loaded) throw noSuchSession(sessionId)
  return loaded
}

/** For what is worked out from a session's text, which would be a false zero for another machine's. */
export function openText(
  context: Context,
  params: SessionParams,
  options?: { hasItems: boolean },
): LoadedSession {
  const loaded = openSession(context, params, options)
  if (!loaded.isHere) throw new NotFound(explainTextElsewhere(context, loaded.machineId))
  return loaded
}

export const callsByResult = perObject(
  (lane: Lane) => new Map(pairCalls(lane).map(({ call, result }) => [result, call])),
)

export function findLane({ session }: LoadedSession, name: string): Lane {
  const lane = session.lanes.find((candidate) => candidate.lane === name)
  if (!lane) throw new NotFound(`This session has no conversation or subagent named ${name}.`)
  return lane
}

export function findRound({ session }: LoadedSession, recordId: string): { lane: Lane; round: Round } {
  for (const lane of session.lanes) {
    const round = lane.rounds.find((candidate) => candidate.recordId === recordId)
    if (round) return { lane, round }
  }
  throw new NotFound(`This session has no compaction ${recordId}.`)
}
