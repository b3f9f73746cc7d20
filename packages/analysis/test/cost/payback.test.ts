import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findPayback } from '../../src/cost/payback.ts'

test('break-even is the request from which the net stays at or above zero', async () => {
  const runs = fc.array(
    fc.record({ requestCount: fc.integer({ min: 1, max: 9 }), gain: fc.integer({ min: -20, max: 20 }) }),
  )
  await fc.assert(
    fc.property(fc.integer({ min: -50, max: 200 }), runs, (upfront, runs) => {
      const nets = [-upfront]
      for (const { requestCount, gain } of runs)
        for (let i = 0; i < requestCount; i++) nets.push(nets[nets.length - 1] + gain)
      const lastInDebt = nets.findLastIndex((net) => net < 0)
      expect(findPayback(upfront, runs, 1).breakEvenRequests).toBe(
        lastInDebt === nets.length - 1 ? null : lastInDebt + 2,
      )
    }),
    { seed: 3, numRuns: 500 },
  )
})

test('a debt takes more requests, or is never paid', () => {
  const runs = [{ requestCount: 3, gain: 10 }]
  expect(findPayback(100, runs, 8)).toEqual({ breakEvenRequests: null, moreRequests: 9 })
  expect(findPayback(100, runs, 0)).toEqual({ breakEvenRequests: null, moreRequests: null })
})
