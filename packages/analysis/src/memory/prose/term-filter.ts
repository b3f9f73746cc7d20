/** A Bloom filter of a text's terms: it tells whether a file held a word, without holding the file. */
import { termsOf } from './terms.ts'

/** About one false match in a hundred. */
const [BITS_PER_TERM, PROBE_COUNT] = [10, 5]
const MAX_TEXT_CHARS = 200_000

function bitsOf(term: string, bitCount: number): number[] {
  let [first, second] = [0x811c9dc5, 0x9e3779b9]
  for (let index = 0; index < term.length; index++) {
    first = Math.imul(first ^ term.charCodeAt(index), 0x01000193)
    second = Math.imul(second ^ term.charCodeAt(index), 0x85ebca6b) ^ (second >>> 13)
  }
  return Array.from(
    { length: PROBE_COUNT },
    (_, probe) => ((first >>> 0) + probe * (second >>> 0)) % bitCount,
  )
}

/** Filters are stored, so a change to the terms or the hash needs a new field name. */
export function toTermFilter(text: string): string {
  const terms = termsOf(text.slice(0, MAX_TEXT_CHARS), { hasParts: true })
  const bytes = new Uint8Array(Math.ceil((terms.size * BITS_PER_TERM) / 8) + 8)
  for (const term of terms)
    for (const bit of bitsOf(term, bytes.length * 8))
      bytes[bit >> 3] = (bytes[bit >> 3] ?? 0) | (1 << (bit & 7))
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

export function readTermFilter(filter: string): (term: string) => boolean {
  const bytes = atob(filter)
  return (term) =>
    bitsOf(term, bytes.length * 8).every((bit) => bytes.charCodeAt(bit >> 3) & (1 << (bit & 7)))
}
