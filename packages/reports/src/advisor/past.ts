/** What the hook has said, and what the index shows came of it. */
import { existsSync, readdirSync } from 'node:fs'
import { basename } from 'node:path'
import type { Advice, LogEntry as Note } from '@tidemark/advisor/log'
import { describeOccasion, sentence } from '@tidemark/advisor/words'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import { notesFolder, notesPath } from '@tidemark/config/advisor/paths'
import type { PastAdvice } from '@tidemark/contract/pages/advisor'
import { formatDuration, formatTokens } from '@tidemark/contract/words/format'
import { queryRounds, type StoredRound, type StoredSession } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { isLive } from '../sessions.ts'
import { readNotes } from './watch.ts'

const MOST_LISTED = 20
/** A context that grew by less than this has seen a closing exchange at most. */
const LITTLE_WORK_TOKENS = 10_000

function describeRound(
  { trigger, atMs, contextBeforeTokens, contextAfterTokens }: StoredRound,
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

/** `later` holds the notes that follow the advice. */
function follow(
  context: Context,
  session: StoredSession,
  rounds: StoredRound[],
  advice: Advice,
  later: Note[],
): Pick<PastAdvice, 'response' | 'followed' | 'round'> {
  const round = rounds.find(({ atMs }) => atMs !== null && atMs >= advice.atMs)
  const reachedTokens = round
    ? (round.contextBeforeTokens ?? round.reportedPreTokens)
    : session.lastContextTokens
  const hasGoneOn = (reachedTokens ?? 0) - (advice.contextTokens ?? Infinity) >= LITTLE_WORK_TOKENS
  const answer = later[0] && later[0].atMs < (round?.atMs ?? Infinity) ? later[0].type : null
  const refusal = answer === 'defer' ? 'deferred' : answer === 'dismiss' ? 'dismissed' : null
  if (round) {
    const isTaken = round.trigger === 'manual' && !hasGoneOn
    return {
      response: isTaken ? 'taken' : (refusal ?? 'passed-over'),
      followed: describeRound(round, advice),
      round: round.recordId,
    }
  }
  if (hasGoneOn) {
    const followed = `No compaction; the context went on to ${formatTokens(reachedTokens)} tokens.`
    return { response: refusal ?? 'passed-over', followed, round: null }
  }
  return isLive(context, session)
    ? { response: refusal ?? 'open', followed: 'Nothing yet.', round: null }
    : { response: refusal ?? 'stopped', followed: 'The session went no further.', round: null }
}

function listSessionAdvice(context: Context, session: StoredSession): PastAdvice[] {
  const { key, agent, sessionId, title, project } = session
  const notes = readNotes(context, sessionId)
  const rounds = queryRounds(context.store, { sessionKeys: [key] }, { lane: MAIN_LANE })
  return notes.flatMap((note, index) => {
    if (note.type !== 'advice') return []
    const { kind, boundary, contextTokens, atMs } = note
    return {
      session: { agent, sessionId, title, project },
      at: new Date(atMs).toISOString(),
      // A boundary's name is the user's own text.
      occasion: sentence(describeOccasion({ kind, boundary: boundary && { kind: boundary.kind } })),
      contextTokens,
      ...follow(context, session, rounds, note, notes.slice(index + 1)),
    }
  })
}

/** `sessions` come latest first, and so does the answer. */
export function listPastAdvice(context: Context, sessions: StoredSession[]): PastAdvice[] {
  const folder = notesFolder(context.dataDir)
  const names = new Set(existsSync(folder) ? readdirSync(folder) : [])
  if (names.size === 0) return []
  return sessions
    .filter(({ sessionId }) => names.has(basename(notesPath('', sessionId))))
    .slice(0, 2 * MOST_LISTED)
    .flatMap((session) => listSessionAdvice(context, session))
    .sort((a, b) => b.at.localeCompare(a.at))
    .slice(0, MOST_LISTED)
}
