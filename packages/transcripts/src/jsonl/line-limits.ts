/** What one line may hold. `JSON.parse` cannot be stopped, and takes a hundred bytes of memory for each `{},`. */

/** Real lines reach a few megabytes; 107 MB has been reported. */
export const MAX_LINE_BYTES = 128_000_000
/** A longer line is read only when asked for, since it needs several times its size in memory. */
export const USUAL_LINE_BYTES = 8_000_000
const MAX_ELEMENTS = 3_000_000
const MAX_NESTING = 1000

/** A line this short parses quickly, so it is not examined. `fitsTheStack` catches deep nesting in one. */
const HARMLESS_BYTES = 256 * 1024

const [QUOTE, COMMA, BACKSLASH] = [0x22, 0x2c, 0x5c]
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [0x5b, 0x5d, 0x7b, 0x7d]

/** Runs `translate`, and is false where its record was nested too deeply to walk. */
export function fitsTheStack(translate: () => void): boolean {
  try {
    translate()
    return true
  } catch (error) {
    if (error instanceof RangeError) return false
    throw error
  }
}

export function isWithinLimits(source: Buffer, start = 0, end = source.length): boolean {
  if (end - start <= HARMLESS_BYTES) return true
  if (end - start > MAX_LINE_BYTES) return false
  let [depth, elementCount] = [0, 0]
  for (let index = start; index < end; index++) {
    const byte = source[index]
    if (byte === QUOTE) {
      for (index++; index < end && source[index] !== QUOTE; index++) if (source[index] === BACKSLASH) index++
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) depth = Math.max(0, depth - 1)
    else if (byte === OPEN_BRACE || byte === OPEN_BRACKET || byte === COMMA) {
      if (byte !== COMMA) depth++
      if (++elementCount > MAX_ELEMENTS || depth > MAX_NESTING) return false
    }
  }
  return true
}
