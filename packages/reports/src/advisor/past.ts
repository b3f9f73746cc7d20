/** What the hook has said, and what the index shows came of it. */
import { existsSync, readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { unescape } from 'node:querystring'
import type { Advice } from '@tidemark/advisor/log'
import { describeOccasion, sentence } from '@tidemark/advisor/words'
import { notesFolder } from '@tidemark/config/advisor/paths'
import type { PastAdvice } from '@tidemark/contract/pages/advisor'
import { formatDuration, formatTokens } from '@tidemark/contract/words/format'
import { queryRoundMarks, type RoundMark, type StoredSession } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { isLive } from '../sessions.ts'
import { readNotes } from './watch.ts'

const MOST_LISTED = 20
/** A context that grew by less than this has seen a closing exchange at most. */
const LITTLE_WORK_TOKENS = 10_000

function describeRound(
  { trigger, atMs, contextBeforeTokens, contextAfterTokens }: RoundMark,
  advice: Advice,
): string {
  const name = { auto: 'An automatic compaction', manual: 'A manual compaction', unknown: 'A compaction' }[
    trigger
  ]
  const sizes =
    contextBeforeTokens && contextAfterTokens
      ? `, from ${formatTokens(contextBeforeTokens)} to ${formatTokens(contextAfterTokens)} tokens`
      : ''
  return `${name} ${formatDuration((atMs ?? 0) - advice.atMs)} later${sizes}.`
}

export const ADVISED_FIELDS = ['sessionId', 'endedAtMs', 'lastContextTokens'] as const
type AdvisedSession = Pick<StoredSession, (typeof ADVISED_FIELDS)[number]>

/** `round` is the next one. `wentOnToTokens` is null unless work went on before it, or without one. */
type Followed = {
  advice: Advice
  response: PastAdvice['response']
  round: RoundMark | undefined
  wentOnToTokens: number | null
}

/** Each piece of advice in a session, and what came of it. `rounds` are those of its main lane, in order. */
export function followAdvice(context: Context, session: AdvisedSession, rounds: RoundMark[]): Followed[] {
  return readNotes(context, session.sessionId).flatMap((advice, index, notes) => {
    if (advice.type !== 'advice') return []
    const round = rounds.find(({ atMs }) => atMs !== null && atMs >= advice.atMs)
    const reachedTokens = round
      ? (round.contextBeforeTokens ?? round.reportedPreTokens)
      : session.lastContextTokens
    const hasGoneOn = (reachedTokens ?? 0) - (advice.contextTokens ?? Infinity) >= LITTLE_WORK_TOKENS
    const next = notes[index + 1]
    const answer = next && next.atMs < (round?.atMs ?? Infinity) ? next.type : null
    const refusal = answer === 'defer' ? 'deferred' : answer === 'dismiss' ? 'dismissed' : null
    const silence = round || hasGoneOn ? 'passed-over' : isLive(context, session) ? 'open' : 'stopped'
    const response = round?.trigger === 'manual' && !hasGoneOn ? 'taken' : (refusal ?? silence)
    return { advice, response, round, wentOnToTokens: hasGoneOn ? reachedTokens : null }
  })
}

function listSessionAdvice(context: Context, session: StoredSession): PastAdvice[] {
  const { key, agent, sessionId, title, project } = session
  const rounds = queryRoundMarks(context.store, { sessionKeys: [key] })
  return followAdvice(context, session, rounds).map(({ advice, response, round, wentOnToTokens }) => {
    const { kind, boundary, contextTokens, atMs } = advice
    const ending = isLive(context, session) ? 'Nothing yet.' : 'The session went no further.'
    const withoutRound =
      wentOnToTokens === null
        ? ending
        : `No compaction; the context went on to ${formatTokens(wentOnToTokens)} tokens.`
    return {
      session: { agent, sessionId, title, project },
      at: new Date(atMs).toISOString(),
      // A boundary's name is the user's own text.
      occasion: sentence(describeOccasion({ kind, boundary: boundary && { kind: boundary.kind } })),
      contextTokens,
      response,
      followed: round ? describeRound(round, advice) : withoutRound,
      round: round?.recordId ?? null,
    }
  })
}

/** The sessions of which the hook has notes. */
export function listNotedIds({ dataDir }: Context): string[] {
  const folder = notesFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder) : []).map((name) => unescape(basename(name, '.jsonl')))
}

/** `sessions` come latest first, and so does the answer. */
export function listPastAdvice(context: Context, sessions: StoredSession[]): PastAdvice[] {
  const noted = new Set(listNotedIds(context))
  return sessions
    .filter(({ sessionId }) => noted.has(sessionId))
    .slice(0, 2 * MOST_LISTED)
    .flatMap((session) => listSessionAdvice(context, session))
    .sort((a, b) => b.at.localeCompare(a.at))
    .slice(0, MOST_LISTED)
}
