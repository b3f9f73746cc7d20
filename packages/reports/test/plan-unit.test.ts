import { fitPlan } from '@tidemark/analysis/cost'
import { ClaudeTranscript } from '@tidemark/simulator'
import { planHistory, planRollout } from '@tidemark/simulator/scenarios/plan-history'
import { describe, expect, test } from 'vitest'
import { planUnit } from '../src/cost/plan-unit.ts'
import { contextOf } from './support/context.ts'

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed)

/** The true rate is 4 points for a dollar. */
function fitsOf(world) {
  const fits = SEEDS.map((seed) => planHistory({ seed, ...world })).map(({ readings, calls }) =>
    fitPlan(readings, calls),
  )
  const offered = fits.filter(({ verdict }) => verdict === 'good')
  return {
    verdicts: new Set(fits.map(({ verdict }) => verdict)),
    offeredShare: offered.length / fits.length,
    worstError: Math.max(...offered.map(({ pointsPerUsd }) => Math.abs(pointsPerUsd / 4 - 1))),
  }
}

describe('on simulated histories', () => {
  test('whole-percent readings give the true rate', () => {
    const { offeredShare, worstError } = fitsOf({})
    expect(offeredShare).toBeGreaterThanOrEqual(0.9)
    expect(worstError).toBeLessThan(0.12)
  })

  test('another machine that works beside a fifth of the sessions stays out of the rate', () => {
    const { offeredShare, worstError } = fitsOf({ sharedSessionShare: 0.2 })
    expect(offeredShare).toBeGreaterThanOrEqual(0.8)
    expect(worstError).toBeLessThan(0.25)
  })

  test('one that works beside half of them mostly has the unit refused', () => {
    expect(fitsOf({ sharedSessionShare: 0.5 }).offeredShare).toBeLessThan(0.4)
  })

  test.each([
    [{ steadyPointsPerHour: 8 }, 'used-elsewhere'],
    [{ cacheWeight: 3 }, 'weighs-cache-otherwise'],
    [{ sessionCount: 2, pointsPerUsd: 20 }, 'too-little'],
    [{ pointsPerUsd: 0.5 }, 'too-little'],
  ])('%j is always refused as %s', (world, verdict) => {
    expect(fitsOf(world).verdicts).toEqual(new Set([verdict]))
  })
})

test('each session is predicted from the others alone', () => {
  // In a window each, four sessions rise by 5 points three times, at 1, 1, 2 and 2 points for a dollar.
  const steps = [5, 5, 2.5, 2.5].flatMap((usd, session) =>
    [0, 1, 2, 3].map((step) => {
      const atMs = session * 1e8 + step * 1000
      const reading = { lastAtMs: atMs, resetsAtMs: session * 1e8 + 1e7, usedPercent: 5 * step }
      return { sessionId: String(session), atMs, usd, cachedUsd: 0, ...reading }
    }),
  )
  // The others' median is twice the rate of the first two, and half that of the last two.
  expect(fitPlan(steps, steps)).toMatchObject({ verdict: 'inexact', medianError: 0.75, sessionCount: 4 })
})

describe('from the transcripts', () => {
  test('the unit prices a break, and needs the other agents filtered out', async () => {
    const history = planHistory({ seed: 1 })
    const context = await contextOf([history, new ClaudeTranscript().prompt('Go.').reply()])
    const { unit, sentence } = planUnit(context, {})
    expect(unit).toMatchObject({ agent: 'codex', windowMinutes: 300, coversFilter: false })
    expect(Math.abs(unit.sharePerUsd / 0.04 - 1)).toBeLessThan(0.1)
    expect(sentence).toMatch(
      /^\$1 at list price takes ~[34](\.\d)?% of your five hours of Codex, with a median error/,
    )
    expect(unit.headlines.rebuilds).toMatch(/^A typical .* took ~[\d.]+% of your five hours\.$/)
    expect(planUnit(context, { agent: 'codex' }).unit.coversFilter).toBe(true)
    expect(planUnit(context, { agent: 'claude' })).toEqual({
      unit: null,
      sentence: expect.stringContaining('--statusline'),
    })
  })

  test.each([{ plan_type: 'team' }, { limit_id: 'codex_spark' }])(
    'sessions on %j stay out of the fit',
    async (limits) => {
      const history = planHistory({ seed: 1 })
      const beside = history.calls.map(({ atMs }) => ({
        atMs: atMs - 500,
        windows: [[300, 50, atMs + 1e6]],
        limits,
      }))
      const { unit } = planUnit(await contextOf([history, planRollout('beside', beside)]), {})
      expect(Math.abs(unit.sharePerUsd / 0.04 - 1)).toBeLessThan(0.1)
    },
  )

  test('a refusal says why', async () => {
    const context = await contextOf([planHistory({ seed: 1, steadyPointsPerHour: 10 })])
    expect(planUnit(context, {})).toEqual({
      unit: null,
      sentence: expect.stringContaining('while this machine is idle'),
    })
  })
})
