/** Reading what is new in a set of files, and storing it batch by batch. */
import { setImmediate as yieldToEvents } from 'node:timers/promises'
import type { Store } from '@tidemark/store/database'
import { loadFile, saveReadings } from '@tidemark/store/sightings'
import { dropForgotten, isForgottenFile } from '@tidemark/store/upkeep'
import type { FoundFile } from './discover.ts'
import { findCheckout } from './find-checkout.ts'
import type { Checkpoint, JobResult, ReadJob } from './read-files.ts'
import { readInOwnThread, startReaders } from './reader-threads.ts'

/** How much of a file is read before its rows are stored, which bounds memory however large it is. */
const FILE_BUDGET_BYTES = 8_000_000
/** A batch is one transaction. Large ones cost less to commit; the last are small, so that the threads end together. */
const [MIN_BATCH_BYTES, MAX_BATCH_BYTES] = [2_000_000, 32_000_000]
const LAST_BATCH_COUNT = 6
const MAX_BATCH_FILES = 200

type Waiting = ReadJob & { newBytes: number; isAtLongLine: boolean }

function toCheckpoint(file: Partial<Checkpoint> = {}): Checkpoint {
  const { agent = null, readerVersion = null, cursor = null, tally = null } = file
  return { agent, readerVersion, cursor, tally }
}

function toWaiting(store: Store, found: FoundFile): Waiting {
  const stored = loadFile(store, found.path)
  const readBytes = stored?.stamp && stored.bytes < found.bytes ? stored.bytes : 0
  const newBytes = found.bytes - readBytes
  const checkpoint = toCheckpoint(stored)
  return { found, checkpoint, budgetBytes: FILE_BUDGET_BYTES, newBytes, isAtLongLine: false }
}

function continueFrom(
  { found, newBytes, budgetBytes }: Waiting,
  { file, longLineBytes }: JobResult,
): Waiting {
  return {
    found,
    checkpoint: toCheckpoint(file),
    budgetBytes: longLineBytes ?? FILE_BUDGET_BYTES,
    newBytes: Math.max(FILE_BUDGET_BYTES, newBytes - budgetBytes),
    isAtLongLine: longLineBytes !== undefined,
  }
}

function sumNewBytes(queue: Waiting[]): number {
  return queue.reduce((sum, { newBytes }) => sum + newBytes, 0)
}

/** A file at a long line is a batch by itself. */
function takeBatch(queue: Waiting[]): Waiting[] {
  const maxBytes = Math.min(MAX_BATCH_BYTES, Math.max(MIN_BATCH_BYTES, sumNewBytes(queue) / LAST_BATCH_COUNT))
  let count = 0
  for (let bytes = 0; count < MAX_BATCH_FILES && bytes < maxBytes; count++) {
    const next = queue.at(-1 - count)
    if (!next || next.isAtLongLine) break
    bytes += next.newBytes
  }
  return queue.splice(-Math.max(1, count))
}

/** The newest files go first, so that the page fills from today backwards. */
export async function readChanges(
  store: Store,
  files: FoundFile[],
  readerThread: string,
  onStored: (doneCount: number, isInMidFile: boolean) => void,
): Promise<void> {
  if (files.length === 0) return
  const queue = files
    .toSorted((a, b) => a.modifiedAtMs - b.modifiedAtMs)
    .map((found) => toWaiting(store, found))
  const readers = await startReaders(sumNewBytes(queue), readerThread)
  const midFile = new Set<FoundFile>()
  let doneCount = 0
  let longLineTurn: Promise<JobResult[]> = Promise.resolve([])

  const read = (batch: Waiting[]): Promise<JobResult[]> => {
    if (!batch[0]?.isAtLongLine) return readers.read(batch)
    longLineTurn = longLineTurn.then(() => readInOwnThread(batch, readerThread))
    return longLineTurn
  }

  const drain = async (): Promise<void> => {
    while (queue.length > 0) {
      const batch = takeBatch(queue)
      const readings = await read(batch)
      saveReadings(store, dropForgotten(store, readings, findCheckout))
      batch.forEach((job, index) => {
        const reading = readings[index]
        if (reading?.hasMore && !isForgottenFile(store, job.found.path)) {
          queue.push(continueFrom(job, reading))
          midFile.add(job.found)
        } else {
          doneCount += 1
          midFile.delete(job.found)
        }
      })
      onStored(doneCount, midFile.size > 0)
      await yieldToEvents()
    }
  }
  try {
    await Promise.all(Array.from({ length: readers.batchCount }, drain))
  } finally {
    queue.length = 0
    await readers.close()
  }
}
