/** Where read jobs run: here, in a pool of threads, or in a thread of their own. */
import { availableParallelism } from 'node:os'
import type { JobResult, ReadJob } from './read-files.ts'

/** One writer cannot keep up with more. */
const MAX_THREADS = 4
/** Below this, starting threads takes longer than the reading. */
const THREADS_FROM_BYTES = 16_000_000
/** Node 24's default is eight times this, and no faster. */
const YOUNG_HEAP_MB = 24

export type Readers = {
  /** How many batches to keep under way. */
  batchCount: number
  read(jobs: ReadJob[]): Promise<JobResult[]>
  close(): Promise<void>
}

async function startPool(filename: string, threadCount: number): Promise<Readers> {
  const { Tinypool } = await import('tinypool')
  const pool = new Tinypool({
    filename,
    minThreads: threadCount,
    maxThreads: threadCount,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  })
  // More batches than threads, so that none waits while the writer stores.
  return { batchCount: threadCount + 1, read: (jobs) => pool.run(jobs), close: () => pool.destroy() }
}

export async function startReaders(backlogBytes: number, readerThread: string): Promise<Readers> {
  if (backlogBytes >= THREADS_FROM_BYTES)
    return startPool(readerThread, Math.min(MAX_THREADS, availableParallelism()))
  return { batchCount: 1, read: (await import('./read-files.ts')).readFiles, close: async () => {} }
}

/** Ending a thread is the one sure way to get its memory back before the next such job. */
export async function readInOwnThread(jobs: ReadJob[], readerThread: string): Promise<JobResult[]> {
  const thread = await startPool(readerThread, 1)
  return thread.read(jobs).finally(() => thread.close())
}
