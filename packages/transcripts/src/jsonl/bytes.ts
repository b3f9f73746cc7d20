/** A file's content by position, decompressed if it is stored with zstd. */
import { closeSync, fstatSync, openSync, readFileSync, readSync, type Stats } from 'node:fs'
import { Decompress } from 'fzstd'
import { keepBriefly } from '../keep-briefly.ts'

export type Bytes = {
  size: number
  inode: number
  mtimeMs: number
  isCompressed: boolean
  /** Shorter than `length` at the end of the file. */
  read(position: number, length: number): Buffer
  /** The same, where `buffer` may be used to hold them. */
  readInto(buffer: Buffer, position: number): Buffer
}

const MAX_DECOMPRESSED_BYTES = 1_000_000_000

/** A file that is still being written gives its whole blocks. */
function decompress(descriptor: number): Buffer {
  const blocks: Uint8Array[] = []
  let size = 0
  new Decompress((block) => {
    size += block.length
    if (size > MAX_DECOMPRESSED_BYTES)
      throw new Error('it holds more than the limit of 1 GB for a compressed file')
    blocks.push(block)
  }).push(readFileSync(descriptor))
  return Buffer.concat(blocks)
}

const recallDecompressed = keepBriefly<Buffer>()

function openBytes(path: string, descriptor: number, stats: Stats): Bytes {
  const file = { inode: stats.ino, mtimeMs: stats.mtimeMs, isCompressed: /\.zst$/i.test(path) }
  if (file.isCompressed) {
    const content = recallDecompressed(path, stats, () => decompress(descriptor))
    const read: Bytes['read'] = (position, length) => content.subarray(position, position + length)
    return { ...file, size: content.length, read, readInto: ({ length }, position) => read(position, length) }
  }
  const readInto: Bytes['readInto'] = (buffer, position) =>
    buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position))
  return {
    ...file,
    size: stats.size,
    read: (position, length) => readInto(Buffer.allocUnsafe(length), position),
    readInto,
  }
}

export function withBytes<Result>(path: string, use: (bytes: Bytes) => Result): Result {
  const descriptor = openSync(path, 'r')
  try {
    return use(openBytes(path, descriptor, fstatSync(descriptor)))
  } finally {
    closeSync(descriptor)
  }
}
