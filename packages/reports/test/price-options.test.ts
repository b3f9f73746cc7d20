/** Tiers and regions that a request records, from the transcript to each figure. */
import { codexThread } from '@tidemark/simulator/scenarios/codex-thread'
import { expect, test } from 'vitest'
import { viewAdvisor } from '../src/advisor/view.ts'
import { cost } from '../src/cost/cost.ts'
import { whatIf } from '../src/cost/what-if.ts'
import { exportRequests } from '../src/requests.ts'
import { exportTotals } from '../src/totals.ts'
import { windowReport } from '../src/window/window.ts'
import { ALL, contextOf } from './support/context.ts'
import { HOUR_MS, session, used } from './support/rounds.ts'

async function costsOf(transcript) {
  const context = await contextOf([transcript])
  const costs = exportRequests(context, ALL).items.map(({ costUsd }) => costUsd)
  expect(exportTotals(context, {}).costUsd).toBeCloseTo(
    costs.reduce((sum, usd) => sum + usd),
    8,
  )
  return costs
}

test('a Codex request is priced at the tier that its thread had then', async () => {
  // $0.10 fresh, $0.01 cached and $0.03 of output, at $5, $0.50 and $30 a million.
  const request = { input: 40_000, cached: 20_000, output: 1000 }
  const steps = ['priority', 'default', 'flex', 'fast', undefined].flatMap((tier) => [
    { settings: { service_tier: tier } },
    request,
  ])
  expect(await costsOf(codexThread('gpt-5.5', [request, ...steps]))).toEqual([
    0.14, 0.35, 0.14, 0.07, 0.35, 0.14,
  ])
})

test('US-only inference adds a tenth to every rate, from Claude 4.6 on', async () => {
  // $0.05 read and $0.10 written.
  const request = (usage: object) => ({ ...used(100_000, 10_000), extra: { usage } })
  const transcript = session()
    .reply(request({ inference_geo: 'global' }))
    .reply(request({ inference_geo: 'us' }))
    .reply(request({ inference_geo: 'us', speed: 'fast' }))
    .switchModel('claude-opus-4-5')
    .reply(request({ inference_geo: 'us' }))
  expect(await costsOf(transcript)).toEqual([0.15, 0.165, 0.99, 0.15])
})

test('so do the bill, the saving, the rebuilds, the carry and the replay', async () => {
  const figuresIn = async (geo: string) => {
    const at = (read: number, written: number) => ({
      ...used(read, written),
      extra: { usage: { inference_geo: geo } },
    })
    const transcript = session()
      .read('a.ts', at(0, 120_000))
      .compact()
      .read('a.ts', at(20_000, 20_000))
      .reply(at(40_000, 5000))
      .wait(2 * HOUR_MS)
      .reply(at(0, 45_000))
    const context = await contextOf([transcript])
    const { total, causes } = cost(context, {})
    const parts = [
      total.summarisingEstimated,
      total.rebuild,
      total.reread,
      total.saved,
      windowReport(context, {}).carry.spend,
      whatIf(context, {}).current.cost,
    ]
    return [...parts, ...causes.map(({ cost }) => cost)].map(({ usd }) => usd)
  }
  const [global, us] = [await figuresIn('global'), await figuresIn('us')]
  expect(us.map((usd, index) => usd / global[index])).toEqual(Array(8).fill(expect.closeTo(1.1, 5)))
})

test('the replay follows a change of tier within a quarter hour', async () => {
  // $0.20 fresh; then $0.02 cached at the standard price, and half of that on flex.
  const again = { input: 40_000, cached: 40_000, output: 0 }
  const steps = [
    { input: 40_000, cached: 0, output: 0 },
    again,
    { settings: { service_tier: 'flex' } },
    again,
  ]
  const context = await contextOf([codexThread('gpt-5.5', steps)])
  expect(whatIf(context, {}).current.cost.usd).toBeCloseTo(0.23, 6)
})

test('the live advisor prices a US-only session a tenth higher', async () => {
  const dollarsIn = async (geo: string) => {
    const extra = { usage: { inference_geo: geo } }
    const transcript = session()
      .reply({ ...used(0, 20_000), extra })
      .reply({ ...used(20_000, 80_000), extra })
    const context = await contextOf([transcript])
    const lastMs = Date.parse(exportRequests(context, ALL).items.at(-1).at)
    const [{ prices }] = viewAdvisor({ ...context, nowMs: () => lastMs + 1000 }, {}).live
    return Number(/\$([\d.]+)/.exec(prices)[1])
  }
  // Both are rounded to ten cents.
  expect((await dollarsIn('us')) / (await dollarsIn('global'))).toBeCloseTo(1.1, 1)
})
