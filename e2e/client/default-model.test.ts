import { expect, test } from 'vitest'
import { createPriceBook } from '../../packages/analysis/src/cost/prices/price-book.ts'
import { runClient } from './client.ts'
import { newProject } from './project.ts'

test('the model that Claude Code picks by itself has a price', async () => {
  const { requests } = await runClient(newProject(), ['-p', 'Hello.'])
  const isPriced = ({ model }) =>
    createPriceBook({}).ratesFor({ model, isFast: false, contextTokens: 0 }, null)
  expect(requests).not.toEqual([])
  expect(requests.filter((request) => !isPriced(request)).map(({ model }) => model)).toEqual([])
})
