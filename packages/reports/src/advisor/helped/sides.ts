/** Which sessions show the time before a change, and which the time after. */
import { type Applied, BRIEF_MS, type Span } from '@tidemark/advisor/applied'
import { MIN_SIDE } from '@tidemark/analysis/compare'
import { countAtMost } from '@tidemark/analysis/lists'
import { querySessionSpans, type SessionSpan } from '@tidemark/store/queries'
import { hashKey } from '@tidemark/transcripts/hash-key'
import type { Context } from '../../context.ts'
import { onThisMachine } from '../../machines.ts'

const DAY_MS = 86_400_000
/** Further from the change, the work itself has changed too much. */
const REACH_MS = 90 * DAY_MS
/** A session that paused for less may well go on, and its dearest requests are its last. */
const RUNNING_MS = DAY_MS / 2
const MOST_PER_SIDE = 400

export type Placed = SessionSpan & { folder: number }

const covers = (
  { agent, folder, exceptFolders }: Applied,
  session: Pick<Placed, 'agent' | 'folder'>,
): boolean =>
  (agent ?? session.agent) === session.agent &&
  (folder === null ? !exceptFolders?.includes(session.folder) : folder === session.folder)

/** The sessions that a change covers, from as far back as counts, in order of their start. */
export function loadCovered({ store }: Context, change: Applied, all: Applied[]): Placed[] {
  // The advisor's settings reach only the sessions that the hook runs in.
  const hooks = all.filter(({ kind, toMs }) => kind === 'hook' && toMs > change.fromMs)
  const isReached = (session: Placed): boolean =>
    change.kind !== 'advisor' || hooks.some((hook) => covers(hook, session))
  const scope = {
    agent: change.agent ?? undefined,
    isAutomated: false,
    endedSinceMs: change.fromMs - REACH_MS,
  }
  const folders = new Map<string | null, number>()
  return querySessionSpans(store, onThisMachine({ store }, scope))
    .map(({ key, agent, projectKey, startedAtMs, endedAtMs }) => {
      const folder = folders.get(projectKey) ?? hashKey(projectKey ?? '')
      folders.set(projectKey, folder)
      return { key, agent, projectKey, startedAtMs, endedAtMs, folder }
    })
    .filter((session) => covers(change, session) && isReached(session))
}

const overlaps = ({ fromMs, toMs }: Span, session: Placed): boolean =>
  session.endedAtMs >= fromMs && session.startedAtMs < toMs

/** Evenly over time, so that a busy user's sample still spans many days. */
function thin(sessions: Placed[]): Placed[] {
  const stepOf = (index: number): number => Math.floor((index * MOST_PER_SIDE) / sessions.length)
  return sessions.filter((_, index) => stepOf(index) !== stepOf(index - 1))
}

export type Sides = {
  before: Placed[]
  after: Placed[]
  /** Changes that began or ended too near this one to be told apart from it. */
  together: Applied[]
  /** The later change after which no session counts. */
  cutBy: Applied | undefined
  /** No session that starts from now on will count. */
  isComplete: boolean
  /** Those that ran across a change or a pause, or may still be running. */
  unfinishedCount: number
}

/** `sessions` are those that the change covers, in order of their start. */
export function chooseSides(change: Applied, all: Applied[], sessions: Placed[], nowMs: number): Sides {
  const others = all.filter(
    (other) =>
      other !== change &&
      (!other.model || !change.model || other.model === change.model) &&
      sessions.some((session) => covers(other, session)),
  )
  const starts = sessions.map(({ startedAtMs }) => startedAtMs)
  const turns = others
    .filter(({ fromMs, toMs }) => toMs - fromMs >= BRIEF_MS)
    .flatMap((other) => [other.fromMs, other.toMs].filter(Number.isFinite).map((atMs) => ({ other, atMs })))
    // The end of the change that this one replaced is no other change.
    .filter(({ other, atMs }) => !(atMs === change.fromMs && atMs === other.toMs))
    .map(({ other, atMs }) => {
      const betweenCount = Math.abs(countAtMost(starts, atMs) - countAtMost(starts, change.fromMs))
      const isInReach = Math.abs(atMs - change.fromMs) < REACH_MS
      return { other, atMs, isTogether: isInReach && betweenCount < MIN_SIDE.sessionCount }
    })
  const brief = others.filter(({ fromMs, toMs }) => toMs - fromMs < BRIEF_MS)
  const otherHooks = others.filter(({ kind }) => kind === 'hook' && change.kind === 'hook')

  const [before, after]: [Placed[], Placed[]] = [[], []]
  let unfinishedCount = 0
  for (const session of sessions) {
    const { startedAtMs, endedAtMs } = session
    const isAfter = startedAtMs >= change.fromMs
    if (Math.abs(startedAtMs - change.fromMs) > REACH_MS || startedAtMs >= change.toMs) continue
    const isUnderOthers = turns.some(({ other, atMs, isTogether }) => {
      if (!covers(other, session) || atMs > change.fromMs !== isAfter) return false
      // Changes that came together are judged as one, on the sessions outside both.
      if (isTogether) return isAfter ? startedAtMs < atMs : endedAtMs >= atMs
      return isAfter ? endedAtMs >= atMs : startedAtMs < atMs
    })
    const hadHook = !isAfter && otherHooks.some((hook) => covers(hook, session) && overlaps(hook, session))
    if (isUnderOthers || hadHook) continue
    const isWhole = endedAtMs < Math.min(isAfter ? change.toMs : change.fromMs, nowMs - RUNNING_MS)
    const breaks = [...change.pauses, ...brief.filter((other) => covers(other, session))]
    if (!isWhole || breaks.some((span) => overlaps(span, session))) unfinishedCount++
    else if (isAfter) after.push(session)
    else before.push(session)
  }
  const cutBy = turns.find(
    ({ other, atMs, isTogether }) =>
      !isTogether &&
      atMs > change.fromMs &&
      atMs < Math.min(change.toMs, change.fromMs + REACH_MS) &&
      sessions.every((session) => covers(other, session)),
  )?.other
  return {
    before: thin(before),
    after: thin(after),
    together: [
      ...new Set(
        turns.flatMap(({ other, atMs, isTogether }) => (isTogether && atMs < change.toMs ? other : [])),
      ),
    ],
    cutBy,
    isComplete: cutBy !== undefined || nowMs > Math.min(change.toMs, change.fromMs + REACH_MS),
    unfinishedCount,
  }
}
