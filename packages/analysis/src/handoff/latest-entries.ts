/** The end of the conversation. */
import type { Knowledge } from '../facts/index.ts'
import type { LaneItem } from '../sessions/index.ts'
import { type Entry, quoted } from './entry.ts'
import { keepEnds, lastActionOf, proseOf, repliesOf, splitTurns, type Turn } from './turns.ts'

/** From the last turn backwards: priority, and the characters kept of the user's words and of the agent's. */
const TURNS = [
  { priority: 1.6, promptChars: 900, replyChars: 1400 },
  { priority: 1.05, promptChars: 400, replyChars: 600 },
  { priority: 0.72, promptChars: 300, replyChars: 300 },
]
/** "Try the second" says nothing without the reply that it answers. */
const TERSE_CHARS = 60
const ANSWERED_REPLY_CHARS = 1400
const MIN_REPLY_CHARS = 200

export const LATEST_TURN_COUNT = TURNS.length

/** A finished turn is told by its answer, and one in mid-flight by its first words and its last full finding. */
function tellingReplies(turn: Turn, isLast: boolean): LaneItem[] {
  const replies = repliesOf(turn)
  const isFull = ({ text }: LaneItem): boolean => (text?.length ?? 0) >= MIN_REPLY_CHARS
  const isUnderWay = isLast && lastActionOf(turn)?.kind === 'call'
  const picked = [replies.findLast(isFull), replies.at(isUnderWay ? 0 : -1)]
  return replies.filter((reply) => picked.includes(reply))
}

function turnEntries(turn: Turn, sizes: (typeof TURNS)[number], following: Turn | undefined): Entry[] {
  const isAnswered = (following?.words?.length ?? Infinity) <= TERSE_CHARS && sizes.priority > 1
  const replies = tellingReplies(turn, following === undefined)
  const prose = keepEnds(
    replies.map(proseOf).join(' … '),
    isAnswered ? ANSWERED_REPLY_CHARS : sizes.replyChars,
  )
  const entry = (speaker: string, text: string, item: LaneItem | undefined, priority: number): Entry[] =>
    item && text ? [{ section: 'latest', text: `${speaker}: ${quoted(text)}`, priority, item }] : []
  return [
    ...entry('User', keepEnds(turn.words ?? '', sizes.promptChars), turn.items[0], sizes.priority),
    ...entry('Agent', prose, replies[0], sizes.priority - (isAnswered ? 0 : 0.1)),
  ]
}

export function latestEntries({ items }: Knowledge): Entry[] {
  const turns = splitTurns(items).slice(-TURNS.length).reverse()
  const exchanges = turns.map((turn, back) =>
    TURNS[back] ? turnEntries(turn, TURNS[back], turns[back - 1]) : [],
  )
  return exchanges.reverse().flat()
}
