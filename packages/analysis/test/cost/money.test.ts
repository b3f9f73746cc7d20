import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { NO_MONEY, sumMoney, UNKNOWN_MONEY } from '../../src/cost/money.ts'

const money = fc.oneof(
  fc.constantFrom(UNKNOWN_MONEY, NO_MONEY),
  fc.record({
    usd: fc.integer({ min: -20, max: 20 }).map((cents) => cents / 100),
    isEstimated: fc.boolean(),
    isPartial: fc.boolean(),
  }),
)

test('any grouping gives the same total', async () => {
  await fc.assert(
    fc.property(fc.array(fc.array(money, { maxLength: 4 })), (groups) => {
      const [grouped, flat] = [sumMoney(groups.map(sumMoney)), sumMoney(groups.flat())]
      expect(grouped).toEqual(flat)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('what has no price never adds up to $0', () => {
  expect(sumMoney([UNKNOWN_MONEY, NO_MONEY]).usd).toBeNull()
  expect(sumMoney([]).usd).toBe(0)
})
