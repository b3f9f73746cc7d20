import { PARTS_PER_USD } from '@tidemark/analysis/cost'
import { ClaudeTranscript } from '@tidemark/simulator'
import { totalUsage } from '@tidemark/store/queries'
import { expect, test } from 'vitest'
import { keepIndexed } from '../src/keep-indexed.ts'
import { LIST_PRICES, scratchHome } from './support/scratch-home.ts'

test('a price that changed while no dashboard ran is applied before the first progress', async () => {
  const scratch = scratchHome()
  const model = 'house-coder'
  new ClaudeTranscript({ model }).prompt('Go').reply().write(scratch.home)
  const index = { store: await scratch.index(), prices: LIST_PRICES }
  const { outputTokens, costParts } = totalUsage(index, {})
  expect([costParts, outputTokens > 0]).toEqual([0, true])

  const userPrices = { [model]: { input: 0, output: 1000 } }
  let costUsd
  const onProgress = () => {
    costUsd = totalUsage(index, {}).costParts / PARTS_PER_USD
    throw new Error('Stop here')
  }
  const listener = { onProgress, onChange() {}, onBackupFailure() {} }
  await expect(keepIndexed({ ...scratch.options, userPrices }, listener)).rejects.toThrow('Stop here')
  expect(costUsd).toBeCloseTo(outputTokens / 1000, 6)
})
