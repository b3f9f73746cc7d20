import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { changes } from '../src/changes.ts'
import { recommendThreshold } from '../src/cost/recommendation.ts'
import { breakSaving } from '../src/cost/savings.ts'
import { whatIf } from '../src/cost/what-if.ts'
import { contextOf } from './support/context.ts'
import { HOUR_MS, session, UNIT_USD, used } from './support/rounds.ts'

const MODEL = 'claude-opus-4-7'
const units = (usd) => Math.round(usd / UNIT_USD)

let sessionCount = 0

/** 30k, then each of `steps` for `requestCount` requests. A round leaves 47k, of which 25k stay cached. */
function climb(steps: number[], requestCount = 50, options = {}) {
  const transcript = session({
    seed: ++sessionCount,
    model: MODEL,
    clientVersion: '2.1.200',
    ...options,
  }).reply(used(0, 30_000))
  for (const [index, tokens] of steps.entries()) {
    const before = steps[index - 1] ?? 30_000
    transcript.reply(used(before, tokens - before))
    for (let count = 1; count < requestCount; count++) transcript.reply(used(tokens, 0))
  }
  return transcript
}

const recommend = async (transcripts) => recommendThreshold(await contextOf(transcripts))
const withVariables = (context, variables) => ({
  ...context,
  environment: { ...context.environment, variables },
})

describe('the recommended threshold', () => {
  test('is the highest that gets the saving, with its worked-out price and its command', async () => {
    const { change } = await recommend([climb([300_000])])
    expect(change).toMatchObject({
      title: `Auto-compact ${MODEL} at 267k tokens`,
      paste: `tidemark set auto-compact 267k --model ${MODEL}`,
      evidence: expect.stringContaining('~1 compaction instead of ~0'),
    })
    const asItWas = 3000 + 2 * 270_000 + 49 * 30_000
    const lowered = 3000 + 2 * 272_200 + 25_000 + (2500 + 2 * 22_000) + 49 * 4700
    expect(units(change?.saving.usd)).toBe(asItWas - lowered)
  })

  test('is the same under every filter, on every page', async () => {
    const context = await contextOf([
      climb([300_000], 50, { cwd: '/home/demo/long' }),
      climb([130_000], 50, { cwd: '/home/demo/short', model: 'claude-sonnet-4-6' }),
    ])
    const recommendation = recommendThreshold(context)
    expect(recommendation.change).not.toBeNull()
    for (const filter of [
      {},
      { project: 'short' },
      { model: 'sonnet' },
      { agent: 'pi' },
      { until: '2020' },
    ]) {
      expect(whatIf(context, filter).recommendation).toEqual(recommendation)
      expect(changes(context, filter).savings).toContainEqual(recommendation.change)
    }
  })

  test.each([
    ['no session ran past 200k', () => [climb([195_000])], /did not run past 200k/],
    ['a round does not pay back a tenth', () => [climb([300_000], 5)], /too little/],
    [
      'it saves under 2% of the spend',
      () => [climb([210_000], 12), climb([190_000], 600, { model: 'claude-opus-4-6' })],
      /too little/,
    ],
    [
      'the model is no longer used',
      () => [
        climb([300_000]),
        climb([40_000], 1, { model: 'claude-opus-4-6', startAtMs: Date.UTC(2026, 8, 1) }),
      ],
      /did not run past/,
    ],
  ])('is none when %s', async (_, transcripts, reason) => {
    const { headline, change } = await recommend(transcripts())
    expect([headline, change]).toEqual([expect.stringMatching(reason), null])
  })

  test('allows third rounds in under a tenth of the long sessions, and no more', async () => {
    const titleWith = async (calmCount) => {
      const calm = Array.from({ length: calmCount }, () => climb([300_000], 20))
      return (await recommend([climb([300_000, 560_000, 820_000], 2), ...calm])).change?.title
    }
    expect(await titleWith(9)).toBeUndefined()
    expect(await titleWith(10)).toContain('at 267k')
  })

  test('is measured against what the client does today', async () => {
    const old = climb([400_000])
    expect((await recommend([old])).change?.title).toContain('at 367k')
    const latest = climb([40_000], 1, { clientVersion: '2.1.358', startAtMs: Date.UTC(2026, 2, 9) })
    expect((await recommend([climb([400_000]), latest])).change).toBeNull()
  })

  test('ends once it is set, unless something beats the setting', async () => {
    const context = await contextOf([climb([300_000])])
    context.scratch.write(
      '.claude/settings.json',
      `{"modelSettings":{"${MODEL}":{"autoCompactWindow":300000}}}`,
    )
    expect(recommendThreshold(context).change).toBeNull()
    const moved = withVariables(context, { CLAUDE_CONFIG_DIR: join(context.scratch.home, 'work') })
    expect(recommendThreshold(moved).change).not.toBeNull()
    const overridden = withVariables(context, { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '1000000' })
    expect(recommendThreshold(overridden).change?.title).toBe('Auto-compact Claude Code at 267k tokens')
  })

  test('is not offered to someone who switched auto-compaction off', async () => {
    const context = await contextOf([climb([300_000])])
    expect(recommendThreshold(withVariables(context, { DISABLE_AUTO_COMPACT: '1' })).change).toBeNull()
  })
})

describe('compacting before a break', () => {
  const paused = (tokens, options = {}) =>
    climb([tokens], 2, options)
      .wait(2 * HOUR_MS)
      .reply(used(25_000, tokens - 25_000))

  test('is left to a client that does it by itself', async () => {
    const context = await contextOf([paused(250_000, { clientVersion: '2.1.358' })])
    expect(breakSaving(context, {})).toBeNull()
    context.scratch.write('.claude/settings.json', '{"idleCompaction":false}')
    expect(units(breakSaving(context, {})?.saving.usd)).toBe(
      2 * (225_000 - 22_000) - (25_000 + 4400 + 25_000),
    )
  })

  test('is advised below the size at which the client does it', async () => {
    const context = await contextOf([paused(150_000, { clientVersion: '2.1.358' })])
    expect(breakSaving(context, {})?.remedy).toContain('From 200k, Claude Code does it for you')
  })

  test('is not advised for a small session, a short break or a second round', async () => {
    const short = climb([150_000], 2, { cacheTtl: '5m' })
      .wait(HOUR_MS / 2)
      .reply(used(25_000, 125_000))
    const compacted = climb([150_000], 2)
      .compact({ trigger: 'manual' })
      .reply(used(25_000, 22_000))
      .reply(used(47_000, 100_000))
      .wait(2 * HOUR_MS)
      .reply(used(25_000, 122_000))
    expect(breakSaving(await contextOf([paused(90_000), short, compacted]), {})).toBeNull()
  })

  test('is not listed when it saves under 2% of the spend', async () => {
    const listed = async (requestCount) =>
      changes(await contextOf([paused(130_000), climb([190_000], requestCount)]), {}).savings.map(
        ({ id }) => id,
      )
    // It saves 123,600 units, which is 2% of 6.2M. Each request at 190k costs 19,000.
    expect(await listed(200)).toEqual(['idle-rebuilds'])
    expect(await listed(350)).toEqual([])
  })
})
