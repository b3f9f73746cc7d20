import type { LinkKind } from '@tidemark/contract/pages/enums'
import { compareText } from '../../lists.ts'
import type { ChainClues } from './clues.ts'

/** A clear follows the session that it ends at once, but the user may have been idle for a while. */
export const MAX_IDLE_BEFORE_CLEAR_MS = 30 * 60_000
/** The last records of a cleared session can be written just after the first of the next. */
export const MAX_OVERLAP_MS = 5000

export type Linkable = {
  agent: string
  sessionId: string
  projectKey: string | null
  startedAtMs: number | null
  endedAtMs: number | null
}

/** `earlier` is null when the evidence points to a session that is not among those given. */
type Link<Member> = { kind: LinkKind; earlier: Member | null }

export type Links<Member> = {
  /** By continuation, in order of their start. */
  continuations: Map<Member, Link<Member>>
  /** Sessions that began with a clear right after another, with no sign of the same work. */
  clearedAfter: Map<Member, Member>
}

function byStart(a: Linkable, b: Linkable): number {
  return (
    (a.startedAtMs ?? 0) - (b.startedAtMs ?? 0) ||
    compareText(a.sessionId, b.sessionId) ||
    compareText(a.agent, b.agent)
  )
}

/** The sessions that have started so far, by what a later one could know them by. The latest wins. */
class Past<Member extends Linkable> {
  readonly byId = new Map<string, Member>()
  readonly byPlan = new Map<string, Member>()
  readonly byNote = new Map<string, Member>()
  private readonly byEnd = new Map<string, Member[]>()

  add(session: Member, { legacy }: ChainClues): void {
    this.byId.set(session.sessionId, session)
    for (const planId of legacy?.planIds ?? []) this.byPlan.set(planId, session)
    for (const name of legacy?.noteNames ?? []) this.byNote.set(noteKey(session, name), session)
    if (session.endedAtMs === null || session.projectKey === null) return
    const key = endKey(session, session.endedAtMs)
    if (!this.byEnd.get(key)?.push(session)) this.byEnd.set(key, [session])
  }

  /** Those of the same agent and folder that ended shortly before `session` began, the nearest first. */
  endedJustBefore(session: Member): Member[] {
    if (session.startedAtMs === null) return []
    const [fromMs, toMs] = [
      session.startedAtMs - MAX_IDLE_BEFORE_CLEAR_MS,
      session.startedAtMs + MAX_OVERLAP_MS,
    ]
    return [...new Set([fromMs, session.startedAtMs, toMs].map((atMs) => endKey(session, atMs)))]
      .flatMap((key) => this.byEnd.get(key) ?? [])
      .filter(({ endedAtMs }) => endedAtMs !== null && endedAtMs >= fromMs && endedAtMs <= toMs)
      .sort((a, b) => (b.endedAtMs ?? 0) - (a.endedAtMs ?? 0))
  }
}

function noteKey({ projectKey }: Linkable, name: string): string {
  return `${name} ${projectKey}`
}

function endKey({ agent, projectKey }: Linkable, atMs: number): string {
  return `${agent} ${Math.floor(atMs / MAX_IDLE_BEFORE_CLEAR_MS)} ${projectKey}`
}

/** A link that the first prompt states, the most exact evidence first. */
function findStatedLink<Member extends Linkable>(
  session: Member,
  { opening = {} }: ChainClues,
  past: Past<Member>,
): Link<Member> | null {
  const { plan, namedIds = [], namedTranscriptId, noteName } = opening
  const named = namedIds.map((id) => past.byId.get(id)).findLast(Boolean)
  const planner = plan?.planId ? past.byPlan.get(plan.planId) : undefined
  const writer = noteName === undefined ? undefined : past.byNote.get(noteKey(session, noteName))
  const kind = plan ? 'plan' : 'handoff'
  if (namedTranscriptId !== undefined) return { kind, earlier: past.byId.get(namedTranscriptId) ?? null }
  if (plan) return { kind, earlier: planner ?? named ?? null }
  return named || noteName !== undefined ? { kind, earlier: named ?? writer ?? null } : null
}

/** A session links only to one that started before it, so links form no loop and the order given does not matter. */
export function linkSessions<Member extends Linkable>(
  sessions: readonly Member[],
  cluesOf: (session: Member) => ChainClues,
): Links<Member> {
  const past = new Past<Member>()
  const links: Links<Member> = { continuations: new Map(), clearedAfter: new Map() }
  for (const session of sessions.toSorted(byStart)) {
    const clues = cluesOf(session)
    const stated = findStatedLink(session, clues, past)
    const fileKeys = clues.opening?.cleared?.fileKeys
    if (stated) links.continuations.set(session, stated)
    else if (fileKeys) {
      const candidates = past.endedJustBefore(session)
      // People also clear to change the subject, so the two have to change a file in common.
      const earlier = candidates.find((one) =>
        cluesOf(one).legacy?.fileKeys?.some((key) => fileKeys.includes(key)),
      )
      if (earlier) links.continuations.set(session, { kind: 'clear', earlier })
      else if (candidates[0]) links.clearedAfter.set(session, candidates[0])
    }
    past.add(session, clues)
  }
  return links
}
