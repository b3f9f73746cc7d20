/** What a fresh session starts from. */

import type { Round } from '../../sessions/index.ts'
import { HANDOFF_OPENING } from '../history/handed-text.ts'
import { writeMessages, writeShortest } from './messages.ts'
import type { NoteParts } from './note.ts'
import { writePins } from './pins.ts'
import { block, inline, keepEnds, timeOf } from './quote.ts'
import { fits, joinSections, type Room, roomAfter, shareOf, UNLIMITED, writeLargest } from './room.ts'
import { type Checkout, describeState, describeWork, writeState } from './state.ts'

export type AgentPart = { text: string; atMs: number }

export type HandoffParts = NoteParts & {
  sessionId: string
  checkout: Checkout
  /** A file with this handoff uncut. */
  fullerPath: string | null
  /** What remains, the next step and what was ruled out, where the running agent wrote them. */
  agentPart: AgentPart | null
  /** The agent's own way to split a summary, which tells it from the client's words around it. */
  splitSummary: (summary: string) => { heading: string; text: string; isWrapper: boolean }[]
}

/** The largest share of the room that each part may take. */
const [AGENT_SHARE, REPLY_SHARE, STATE_SHARE] = [0.4, 0.15, 0.25]
/** A quotation shorter than this tells nothing. */
const MIN_QUOTED_CHARS = 300

export const HANDOFF_REQUEST = `Instructions from Tidemark: the user is about to start a fresh session, which will see your reply and none of this conversation. Use no tools. In at most 400 words, write three lists:
1. What remains of the user's latest goal.
2. The exact next step, with its files and commands.
3. What was ruled out or failed, and why, including guesses of yours that proved wrong.
Tidemark adds the user's messages and the state of files, git and tests, so do not repeat those. Write nothing else.`

function writeQuoted(heading: string, text: string, room: Room): string {
  if (text.trim() === '') return ''
  const write = (maxChars: number): string => `## ${heading}\n${block(keepEnds(text, maxChars))}`
  return writeLargest(Math.min(MIN_QUOTED_CHARS, text.length), text.length, room, write)
}

function writeSummary({ splitSummary }: HandoffParts, round: Round | undefined, room: Room): string {
  if (!round?.summary) return ''
  const text = splitSummary(round.summary)
    // The draft says the same as the summary that follows it.
    .filter(({ heading, isWrapper }) => !isWrapper && heading !== 'Analysis')
    .map(({ heading, text }) => `${heading}:\n${text}`)
    .join('\n\n')
  return writeQuoted(`The agent's summary of the work up to ${timeOf(round.atMs)}`, text, room)
}

/** The agent's own account of what remains, unless a later summary has replaced it. */
function writeAgentPart({ agentPart }: HandoffParts, round: Round | undefined, room: Room): string {
  if (!agentPart || agentPart.atMs < (round?.atMs ?? 0)) return ''
  return writeQuoted(`What remained at ${timeOf(agentPart.atMs)}, in the agent's words`, agentPart.text, room)
}

/** Only the agent's very latest reply is quoted: it may have refuted any before it. */
function writeLastReply({ history }: HandoffParts, round: Round | undefined, room: Room): string {
  const reply = history.items.findLast(({ kind }) => kind === 'reply')
  if (!reply || (round && history.positionOf(reply) < history.positionOf(round))) return ''
  return writeQuoted(`The agent's last words, at ${timeOf(reply.atMs)}`, reply.text ?? '', room)
}

/** Pins are never cut, so only they can make it outgrow its room. */
export function writeHandoff(parts: HandoffParts, room: Room): string {
  const { sessionId, history, checkout, pins, wholeIn, fullerPath, agentPart } = parts
  const heading = `${HANDOFF_OPENING}${inline(sessionId)}, with times in UTC. Later words override earlier ones, and the goal is the latest. Earlier requests were probably carried out, and an approval given once does not stand.${fullerPath === null ? '' : ` The whole handoff is in ${inline(fullerPath)}.`}`
  const pinned = writePins(pins)
  const round = history.lane.rounds.findLast(({ summary }) => summary !== null)
  const free = roomAfter(room, heading, pinned)
  const remaining = writeAgentPart(parts, round, shareOf(free, AGENT_SHARE))
  const isOvertaken = (agentPart?.atMs ?? 0) < (history.messages.at(-1)?.item.atMs ?? 0)
  const [earlier, latest] =
    remaining === '' || isOvertaken
      ? [remaining, writeLastReply(parts, round, shareOf(free, REPLY_SHARE))]
      : ['', remaining]
  const state = writeState(
    [...describeWork(history, checkout), ...describeState(history)],
    shareOf(free, STATE_SHARE),
  )
  const shared = roomAfter(free, earlier, latest, state)
  // A summary may hold a rule that a later message took back, so it gets only the room that all of them leave.
  const shortest = writeShortest(history.messages, wholeIn)
  const summary = fits(shortest, shared) ? writeSummary(parts, round, roomAfter(shared, shortest)) : ''
  // Where no summary retells a plan, it is the goal, and as long as there is room for.
  const planChars = summary === '' || room.size === UNLIMITED.size ? Infinity : undefined
  const messages = writeMessages(history.messages, roomAfter(shared, summary), wholeIn, planChars)
  return joinSections(heading, summary, earlier, pinned, messages, state, latest)
}
