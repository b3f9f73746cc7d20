import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import { TRIGGERS } from '@tidemark/contract/v1/enums'
import type { CallTrace, TracedRound } from './trace.ts'

const HEADER_WORDS = 3
const ROUND_WORDS = 6
const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT

/** 32-bit words for the header, the rounds and the contexts, then one byte of flags per call. */
export function encodeTrace({ sessionType, contextTokens, flags, rounds }: CallTrace): Uint8Array {
  const head = [SESSION_TYPES.indexOf(sessionType), rounds.length, flags.length].concat(
    rounds.flatMap(encodeRound),
  )
  const wordCount = head.length + contextTokens.length
  const bytes = new Uint8Array(wordCount * WORD_BYTES + flags.length)
  const words = new Uint32Array(bytes.buffer, 0, wordCount)
  words.set(head)
  words.set(contextTokens, head.length)
  bytes.set(flags, words.byteLength)
  return bytes
}

export function decodeTrace(bytes: Uint8Array): CallTrace {
  // Words can be viewed in place only where the bytes start on a word boundary.
  const { buffer, byteOffset } = bytes.byteOffset % WORD_BYTES === 0 ? bytes : new Uint8Array(bytes)
  const words = new Uint32Array(buffer, byteOffset, Math.floor(bytes.length / WORD_BYTES))
  const { 0: typeIndex = 0, 1: roundCount = 0, 2: callCount = 0 } = words
  const rounds: TracedRound[] = []
  let offset = HEADER_WORDS
  for (; rounds.length < roundCount; offset += ROUND_WORDS) {
    rounds.push(decodeRound(words.subarray(offset, offset + ROUND_WORDS)))
  }
  return {
    sessionType: SESSION_TYPES[typeIndex] ?? 'exploring',
    contextTokens: words.subarray(offset, offset + callCount),
    flags: new Uint8Array(buffer, byteOffset + (offset + callCount) * WORD_BYTES, callCount),
    rounds,
  }
}

function encodeRound(round: TracedRound): number[] {
  return [
    round.callIndex,
    round.roundNumber,
    TRIGGERS.indexOf(round.trigger),
    round.contextBeforeTokens,
    Number(round.isAtPause),
    Number(round.isInherited),
  ]
}

function decodeRound(words: Uint32Array): TracedRound {
  const [callIndex = 0, roundNumber = 0, triggerIndex = 0, contextBeforeTokens = 0, pause, inherited] = words
  return {
    callIndex,
    roundNumber,
    trigger: TRIGGERS[triggerIndex] ?? 'unknown',
    contextBeforeTokens,
    isAtPause: pause === 1,
    isInherited: inherited === 1,
  }
}
