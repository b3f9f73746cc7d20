/**
 * Tells what the user wrote from what they pasted. Since this is a guess, a paste is cut only where there is no room
 * for it.
 */
import { sentencesOf } from './passages.ts'

export type MessagePart = { text: string; isPasted: boolean }

/** Shell prompts, time stamps, log levels, stack frames, compiler messages, diffs, drawn boxes and data. */
const PASTED_LINE =
  /^\s*(?:[$❯>⎿│╭╰├└⏺●{}\]]|\[(?!Image #)|===|---|\+\+\+|@@|\d{4}[-/]\d\d[-/]\d\d|(?:[A-Z][a-z]{2} +\d\d? )?\d\d:\d\d:\d\d|"[^"]{1,80}":|at \S+ ?\(|File ".*", line|(?:INFO|WARN|DEBUG|ERROR|FAIL|PASS)\b|(?:\w{0,40}Error|error|fatal|panic|warning|Traceback|npm ERR!)[: ]\S*[: ]|\S+\.\w+:\d+:)/
/** Code, columns, `key=value` logs, and a label with nothing but a path after it. */
const CODE_LINE = /[;{}]$|\S {3,}\S|\t|\w=\S{1,200} \w+=\S{1,200} \w+=|^\w+: \/\S+$/
const SENTENCE = /^[\p{Lu}\p{Lo}](?:\S+ \S+ \S+ .*[.!?]|.*[。！？])$/u
const EXAMINED_CHARS = 1000
/** Nobody types the same line this often, its numbers aside. */
const PASTED_REPEAT_COUNT = 4

const shapeOf = (piece: string): string => piece.trim().replace(/\d[\da-f]*/g, '0')

/** Lines with their ends. A very long line is taken a sentence at a time. */
function piecesOf(message: string): string[] {
  return message
    .split(/(?<=\n)/)
    .flatMap((line) =>
      line.length > EXAMINED_CHARS ? sentencesOf(line).map(({ start, end }) => line.slice(start, end)) : line,
    )
}

/** The parts add up to the message. */
export function splitPastes(message: string): MessagePart[] {
  const pieces = piecesOf(message)
  const shapeCounts = new Map<string, number>()
  for (const shape of pieces.map(shapeOf)) shapeCounts.set(shape, (shapeCounts.get(shape) ?? 0) + 1)

  const parts: MessagePart[] = []
  let [isInFence, isInPaste] = [false, false]
  for (const piece of pieces) {
    const line = piece.slice(0, EXAMINED_CHARS).trimEnd()
    const isFence = /^\s*```/.test(line)
    if (isFence && piece.split('```').length % 2 === 0) isInFence = !isInFence
    // A paste runs to the next empty line or whole sentence.
    isInPaste = line !== '' && (PASTED_LINE.test(line) || (isInPaste && !SENTENCE.test(line)))
    const isRepeated = (shapeCounts.get(shapeOf(piece)) ?? 0) >= PASTED_REPEAT_COUNT
    const isPasted = isFence || isInFence || isInPaste || isRepeated || CODE_LINE.test(line.trim())
    const last = parts.at(-1)
    if (last && (line === '' || last.isPasted === isPasted)) last.text += piece
    else parts.push({ text: piece, isPasted })
  }
  return parts
}

export function ownWords(message: string): string {
  return splitPastes(message)
    .flatMap(({ text, isPasted }) => (isPasted ? [] : text.trim()))
    .join('\n')
    .trim()
}
