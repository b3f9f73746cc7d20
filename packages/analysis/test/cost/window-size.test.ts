import { expect, test } from 'vitest'
import { listedWindowTokens } from '../../src/cost/prices/price-book.ts'
import { windowTokensByModel } from '../../src/cost/window-size.ts'

const lane = { requests: [{ contextTokens: 90_000 }], rounds: [] }
const metadata = { clientVersion: null, windowTokens: null }

test.each([
  ['gpt-5', 400_000],
  ['openai/gpt-5-mini', 400_000],
  ['gpt-4o', 128_000],
  ['a-local-model', 200_000],
  [null, 200_000],
])("where the client shows no window, that of %s is the maker's, if it is listed", (model, tokens) => {
  expect(windowTokensByModel(lane, metadata, (each) => listedWindowTokens(each.model))(model)).toBe(tokens)
})
