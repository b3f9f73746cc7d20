import { createPriceBook, type UserPrices } from '@tidemark/analysis/cost/prices'
import { scratchHome } from '../../../indexer/test/support/scratch-home.ts'
import type { Context } from '../../src/context.ts'

type Transcript = { write(home: string): unknown }

/** Indexes simulated transcripts with the real indexer, and gives what a report needs. */
export async function contextOf(
  transcripts: Transcript[],
  { prices = {} as UserPrices, nowMs = Date.UTC(2026, 5, 1) } = {},
): Promise<Context & { scratch: ReturnType<typeof scratchHome> }> {
  const scratch = scratchHome()
  scratch.options.userPrices = prices
  for (const transcript of transcripts) transcript.write(scratch.home)
  return {
    scratch,
    store: await scratch.index(),
    prices: createPriceBook(prices),
    userCommands: scratch.options.userCommands,
    environment: scratch.environment,
    dataDir: scratch.options.dataDir,
    nowMs: () => nowMs,
  }
}

export const ALL = { limit: 1000, offset: 0 }
