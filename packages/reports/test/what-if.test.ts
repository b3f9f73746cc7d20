import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { changes } from '../src/changes.ts'
import { breakSaving } from '../src/cost/savings.ts'
import { whatIf } from '../src/cost/what-if.ts'
import { viewChoice } from '../src/session/choice.ts'
import { contextOf } from './support/context.ts'
import { HOUR_MS, session, UNIT_USD, used } from './support/rounds.ts'

const units = (usd: number | null) => Math.round((usd ?? NaN) / UNIT_USD)

/** 30k, then 130k for `requestCount` requests. By default a round leaves 30k + 11k + 6k, of which 25k stay cached. */
function plateau(requestCount: number, options = {}) {
  const transcript = session(options).reply(used(0, 30_000)).reply(used(30_000, 100_000))
  for (let count = 1; count < requestCount; count++) transcript.reply(used(130_000, 0))
  return transcript
}

test('a replay that fires no round costs what was recorded, and one that does has its worked-out price', async () => {
  const { current, thresholds, recommendation } = whatIf(await contextOf([plateau(50)]), {})
  const recorded = 60_000 + 203_000 + 49 * 13_000
  const replayed = 60_000 + (3000 + 2 * 102_200 + 25_000) + (2500 + 2 * 22_000) + 49 * 4700
  const at = (tokens: number) => thresholds.find(({ thresholdTokens }) => thresholdTokens === tokens)
  expect(units(current.cost.usd)).toBe(recorded)
  expect(at(140_000)).toMatchObject({ change: 0, roundCount: 0 })
  expect(at(120_000)).toMatchObject({ roundCount: 1, change: expect.closeTo(replayed / recorded - 1, 9) })
  expect(recommendation.change).toBeNull()
})

test('an unpriced session is left out', async () => {
  const context = await contextOf([plateau(5), plateau(50, { model: 'oracle-9000' })])
  expect(whatIf(context, {})).toMatchObject({
    sessionCount: 1,
    unpricedSessionCount: 1,
  })
  expect(whatIf(context, { model: 'oracle' }).thresholds).toEqual([])
})

test('an automatic round goes away under a higher threshold, and a manual one stays', async () => {
  const compacted = (trigger: 'auto' | 'manual') =>
    plateau(2).compact({ trigger, reportedPreTokens: 130_000 }).reply(used(25_000, 16_000))
  const roundCounts = async (trigger: 'auto' | 'manual') => {
    const { current, thresholds } = whatIf(await contextOf([compacted(trigger)]), {})
    return [current.roundCount, thresholds.at(-1)?.roundCount]
  }
  expect(await roundCounts('auto')).toEqual([1, 0])
  expect(await roundCounts('manual')).toEqual([1, 1])
})

test('dates choose the requests that count, and the replay still starts at the beginning', async () => {
  const context = await contextOf([
    plateau(2)
      .wait(48 * HOUR_MS)
      .reply(used(25_000, 105_000)),
  ])
  const { current, thresholds } = whatIf(context, { since: '2026-03-04T00:00Z' })
  expect([current, thresholds[0]].map(({ cost }) => units(cost.usd))).toEqual([2500 + 210_000, 2500 + 44_000])
})

test('compacting before a break saves the rewrite, less the round', async () => {
  const context = await contextOf([
    plateau(2)
      .wait(2 * HOUR_MS)
      .reply(used(25_000, 105_000)),
  ])
  const saving = breakSaving(context, {})?.saving
  expect(units(saving?.usd ?? null)).toBe(2 * (105_000 - 22_000) - (13_000 + 4400 + 25_000))
})

test('the choice is priced from the latest request, and without history gives only the crossover', async () => {
  const transcript = plateau(101)
  const context = await contextOf([transcript])
  const params = { agent: 'claude-code', sessionId: transcript.sessionId }
  const { outlooks, growthTokens, remaining } = viewChoice(context, params)
  expect({ growthTokens, remaining }).toEqual({ growthTokens: 990, remaining: null })
  expect(units(outlooks?.warm.forecasts.continue.costsUsd[1] ?? null)).toBe(13_000 + 1980)
  expect(units(outlooks?.cold.forecasts.continue.costsUsd[1] ?? null)).toBe(2500 + 2 * 105_990)
  expect(outlooks?.warm.forecasts.fresh).toMatchObject({
    crossoverRequests: expect.any(Number),
    expected: null,
  })
})

test('gives the share of sessions that would reach a third round', async () => {
  // Each step of 50k takes a context of 47k past 80k; at 140k only the third step does, from 30k.
  const steps = session({ seed: 1 }).reply(used(0, 30_000))
  for (const tokens of [30_000, 80_000, 130_000]) steps.reply(used(tokens, 50_000))
  const { current, thresholds } = whatIf(await contextOf([steps, plateau(2)]), {})
  expect([current, thresholds[0], thresholds[3]]).toMatchObject([
    { roundCount: 0, thirdRoundShare: 0 },
    { thresholdTokens: 80_000, roundCount: 4, thirdRoundShare: 0.5 },
    { thresholdTokens: 140_000, roundCount: 1, thirdRoundShare: 0 },
  ])
})

describe('a replay', () => {
  const round = { trigger: 'auto', reportedPreTokens: 131_000 } as const
  const opening = 60_000 + 203_000

  test('keeps a break before a round, which makes the summarising call cold', async () => {
    const transcript = plateau(1, { cacheTtl: '5m' })
      .wait(HOUR_MS / 2)
      .compact(round)
      .reply(used(0, 47_000))
    const { current, thresholds } = whatIf(await contextOf([transcript]), {})
    const shortOpening = 1.25 * 130_000 + 3000
    expect(units(current.cost.usd)).toBe(shortOpening + (1.25 * 133_200 + 25_000) + (2500 + 1.25 * 22_000))
    expect(units(thresholds.at(-1)?.cost.usd ?? null)).toBe(shortOpening + 1.25 * 131_000)
  })

  test('keeps a break after a round, which leaves the summarising call warm', async () => {
    const transcript = plateau(1)
      .compact(round)
      .wait(3 * HOUR_MS)
      .reply(used(0, 47_000))
    const { current, thresholds } = whatIf(await contextOf([transcript]), {})
    expect(units(current.cost.usd)).toBe(opening + (13_000 + 6400 + 25_000) + 2 * 47_000)
    expect(units(thresholds.at(-1)?.cost.usd ?? null)).toBe(opening + 2 * 131_000)
  })

  test('leaves a round with an unknown trigger where it was', async () => {
    const transcript = plateau(2).compact(round).reply(used(25_000, 22_000))
    const untriggered = {
      write(home: string) {
        transcript.write(home)
        for (const path of globSync(join(home, '.claude/projects/*/*.jsonl')))
          writeFileSync(path, readFileSync(path, 'utf8').replace('"trigger":"auto",', ''))
      },
    }
    const { current, thresholds } = whatIf(await contextOf([untriggered]), {})
    expect([current.roundCount, thresholds.at(-1)?.roundCount]).toEqual([1, 1])
  })

  test('does not shrink below what an imagined round left', async () => {
    const transcript = plateau(1).microcompact({ savedTokens: 40_000 }).reply(used(90_000, 0))
    const { thresholds } = whatIf(await contextOf([transcript]), {})
    expect(thresholds[0].cost.tokens).toBe(30_000 + (132_200 + 5000) + 47_000 + 47_000)
  })
})

test('with auto-compaction off or passed, a round is run when the window is full', async () => {
  const reaching = (tokens: number) =>
    session({ model: 'claude-opus-4-5', cwd: `/home/demo/${tokens}` })
      .reply(used(0, 30_000))
      .reply(used(30_000, tokens - 30_000))
  const [low, past] = [reaching(40_000), reaching(190_000)]
  const context = await contextOf([low, past])
  const view = ({ sessionId }: typeof low) => viewChoice(context, { agent: 'claude-code', sessionId })
  expect(view(low)).toMatchObject({ thresholdTokens: 167_000, isSwitchedOff: false })
  expect(view(past)).toMatchObject({ thresholdTokens: null, isSwitchedOff: false, windowTokens: 200_000 })
  // The mean growth of 85k fills the window at once.
  expect(units(view(past).outlooks?.warm.forecasts.continue.costsUsd[1] ?? null)).toBe(
    19_000 + 2 * 87_200 + 25_000 + (2500 + 2 * 22_000),
  )
  context.scratch.write('.claude/settings.json', '{"autoCompactEnabled":false}')
  expect(view(low)).toMatchObject({ thresholdTokens: null, isSwitchedOff: true })
})

test('savings are unknown without prices, and partial with some', async () => {
  const paused = (options = {}) =>
    plateau(2, options)
      .wait(2 * HOUR_MS)
      .reply(used(25_000, 105_000))
  const context = await contextOf([paused(), paused({ model: 'oracle-9000' })])
  expect(changes(context, { model: 'oracle' })).toMatchObject({
    savings: [],
    caveat: expect.stringMatching(/^Savings are unknown/),
  })
  expect(changes(context, {})).toMatchObject({
    savings: [{ id: 'idle-rebuilds', saving: { isPartial: true } }],
    caveat: expect.stringMatching(/^Some requests/),
  })
  expect(changes(context, { model: 'opus' })).toMatchObject({
    savings: [{ saving: { isPartial: false } }],
    caveat: null,
  })
})
