/** Hashes as 52-bit numbers. They are stored, so these functions can never change. */
import { createHash, hash } from 'node:crypto'

/** Spreads every bit over all 32. */
function avalanche(state: number): number {
  const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
  const remixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
  return (remixed ^ (remixed >>> 16)) >>> 0
}

/** For an id. There are a million to the gigabyte, and a call into `node:crypto` takes ten times as long. */
export function hashKey(id: string): number {
  let high = 0x243f6a88
  let low = id.length
  for (let index = 0; index < id.length; index++) {
    const code = id.charCodeAt(index)
    high = Math.imul(high ^ code, 0x9e3779b1)
    high ^= high >>> 15
    low = Math.imul(low ^ code, 0x27d4eb2f)
    low ^= low >>> 13
  }
  return (avalanche(high ^ avalanche(low)) >>> 12) * 2 ** 32 + avalanche(low + high)
}

/** A longer text is encoded a piece at a time, in place of a whole copy. */
const PIECE_CHARS = 1_000_000

function hashPieces(text: string): string {
  const pieces = createHash('sha1')
  for (let from = 0; from < text.length; from += PIECE_CHARS)
    pieces.update(text.slice(from, from + PIECE_CHARS))
  return pieces.digest('hex')
}

export function hashContent(text: string): number {
  return Number.parseInt((text.length > PIECE_CHARS ? hashPieces(text) : hash('sha1', text)).slice(0, 13), 16)
}

/** A short id for something that has none of its own, from whatever its copies share. */
export function digest(...parts: unknown[]): string {
  return hashContent(JSON.stringify(parts)).toString(36)
}
