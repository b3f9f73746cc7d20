import type { Bytes } from './bytes.ts'
import { isWithinLimits, USUAL_LINE_BYTES } from './line-limits.ts'

const FIRST_BLOCK_BYTES = 64 * 1024
/** Small enough to stay in the processor's cache between reading and decoding. */
const BLOCK_BYTES = 256 * 1024
const LINE_FEED = 0x0a

export type Line = {
  offset: number
  /** Without the line feed. */
  byteCount: number
  /** Null for a line past the limits. */
  text: string | null
  isTerminated: boolean
}

/** Blocks are used again, since fresh memory costs as much as the reading. */
const spareBlocks: Buffer[] = []

function decode(source: Buffer, start: number, end: number): string | null {
  return isWithinLimits(source, start, end) ? source.toString('utf8', start, end) : null
}

/** For a line that no block holds whole. Its end is found first, so that one past the limit is never in memory. */
function readLongLine(bytes: Bytes, offset: number, end: number, maxBytes: number, block: Buffer): Line {
  let byteCount = 0
  let isTerminated = false
  while (!isTerminated) {
    const part = bytes.readInto(block.subarray(0, end - offset - byteCount), offset + byteCount)
    if (part.length === 0) break
    const lineEnd = part.indexOf(LINE_FEED)
    isTerminated = lineEnd !== -1
    byteCount += isTerminated ? lineEnd : part.length
  }
  const whole = byteCount <= maxBytes ? bytes.read(offset, byteCount) : null
  return { offset, byteCount, text: whole && decode(whole, 0, whole.length), isTerminated }
}

/** The lines between two offsets. Only the line feed byte ends one: JSON leaves U+2028 and its kin raw. */
export function* readLines(
  bytes: Bytes,
  start: number,
  end: number,
  maxBytes = USUAL_LINE_BYTES,
): Generator<Line> {
  const block = spareBlocks.pop() ?? Buffer.allocUnsafeSlow(BLOCK_BYTES)
  try {
    for (let offset = start; offset < end; ) {
      const wantedBytes = Math.min(offset === start ? FIRST_BLOCK_BYTES : BLOCK_BYTES, end - offset)
      const part = bytes.readInto(block.subarray(0, wantedBytes), offset)
      if (part.length === 0) return
      let from = 0
      for (let to = part.indexOf(LINE_FEED); to !== -1; to = part.indexOf(LINE_FEED, from)) {
        yield {
          offset: offset + from,
          byteCount: to - from,
          text: decode(part, from, to),
          isTerminated: true,
        }
        from = to + 1
      }
      offset += from
      if (from > 0) continue
      const line = readLongLine(bytes, offset, end, maxBytes, block)
      yield line
      if (!line.isTerminated) return
      offset += line.byteCount + 1
    }
  } finally {
    spareBlocks.push(block)
  }
}
