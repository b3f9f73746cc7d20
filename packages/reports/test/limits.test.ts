import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { event, meta } from '@tidemark/simulator/agents/codex'
import { planHistory, planRollout } from '@tidemark/simulator/scenarios/plan-history'
import { describe, expect, test } from 'vitest'
import { markAsOlderReaders } from '../../indexer/test/support/scratch-home.ts'
import { exportLimits, headroom } from '../src/cost/limits.ts'
import { listUsageWindows } from '../src/cost/usage-windows.ts'
import { exportTotals } from '../src/totals.ts'
import { ALL, contextOf } from './support/context.ts'

const WEEK = 10_080
/** Minutes after 09:00 on 4 May. */
const at = (minutes: number) => Date.UTC(2026, 4, 4, 9) + minutes * 60_000
const iso = (minutes: number) => new Date(at(minutes)).toISOString()
const minutesOf = (instant: string | null) => instant && (Date.parse(instant) - at(0)) / 60_000
/** A request of $0.10, and `[length, percent, reset]` for each window. */
const read = (minutes: number, ...windows) => ({
  atMs: at(minutes),
  windows: windows.map((each) => each && [each[0], each[1], each[2] && at(each[2])]),
})
const rowsOf = (context, filter = {}) =>
  exportLimits(context, { ...ALL, ...filter }).items.map((row) => [
    minutesOf(row.at),
    row.windowMinutes,
    row.usedPercent,
    minutesOf(row.resetsAt),
  ])
const windowsOf = (context, query = {}) =>
  listUsageWindows(context, { ...ALL, sort: 'at', order: 'asc', ...query })
const spansOf = (context, query = {}) =>
  windowsOf(context, query).items.map((row) => [
    minutesOf(row.startedAt),
    minutesOf(row.endedAt),
    row.usedPercent,
    row.spend.usd,
  ])

describe('Codex', () => {
  test('any window is read, and a value that repeats is kept with its first and last time', async () => {
    const context = await contextOf([
      planRollout('a', [
        read(1, [300, 7, 300], [WEEK, 40, 5000]),
        read(2, [300, 8, 300], [WEEK, 40, 5000]),
        read(3, null, [WEEK, 40, 5000]),
        read(4, null, null),
        read(5, [300, null, 300]),
        read(6, [43_200, 1.5, null]),
        { ...read(7, [60, 3, 30]), limits: { limit_id: 'codex_spark', plan_type: 'pro' } },
        { atMs: at(8), record: event('token_count', { info: null, rate_limits: null }) },
        {
          atMs: at(9),
          record: event('token_count', {
            info: null,
            rate_limits: { primary: { used_percent: 9, resets_in_seconds: 600 } },
          }),
        },
      ]),
    ])
    expect(rowsOf(context)).toEqual([
      [1, 300, 7, 300],
      [1, WEEK, 40, 5000],
      [2, 300, 8, 300],
      [3, WEEK, 40, 5000],
      [6, 43_200, 1.5, null],
      [7, 60, 3, 30],
      [9, null, 9, 19],
    ])
    expect(exportLimits(context, { limit: 2, offset: 4 })).toMatchObject({
      total: 7,
      items: [
        {
          agent: 'codex',
          limit: 'general',
          plan: 'plus',
          isHit: false,
          unknown: { resetsAt: expect.any(String) },
        },
        { limit: 'codex_spark', plan: 'pro' },
      ],
    })
    expect(rowsOf(context, { since: iso(2), until: iso(3) }).map(([minutes]) => minutes)).toEqual([2, 3])
    expect(rowsOf(context, { automated: 'only' })).toEqual([])
  })

  test('a count that is written again is no newer reading', async () => {
    const again = { ...read(90, [300, 7, 300]), tokens: { input: 0, cached: 0, output: 0 } }
    expect(rowsOf(await contextOf([planRollout('a', [read(1, [300, 7, 300]), again])]))).toEqual([
      [1, 300, 7, 300],
    ])
  })

  const idAt = (order: number) => `019e0000-000${order}-7000-8000-000000000000`
  test.each([
    ['turn ids that hold their time', idAt, 5],
    ['plain turn ids', String, 0],
  ])(
    "with %s, a fork's copy adds nothing, with its parent or without",
    async (_name, turnId, stallMinutes) => {
      const turn = (minutes, order) => ({
        atMs: at(minutes),
        record: event('task_started', { turn_id: turnId(order) }),
      })
      const parent = planRollout(idAt(1), [turn(0, 2), read(1, [300, 7, 300]), read(2, [300, 8, 300])])
      const copy = [
        { atMs: at(60), record: meta(idAt(1)) },
        turn(60, 2),
        read(60, [300, 7, 300]),
        read(60 + stallMinutes, [300, 8, 300]),
      ]
      const fork = planRollout(idAt(3), [...copy, turn(70, 4), read(71, [300, 20, 300])], {
        forked_from_id: idAt(1),
      })
      expect(rowsOf(await contextOf([fork]))).toEqual([[71, 300, 20, 300]])
      expect(rowsOf(await contextOf([parent, fork])).map(([minutes]) => minutes)).toEqual([1, 2, 71])
    },
  )

  test('readings outlive a new reader and their transcript', async () => {
    const context = await contextOf([planRollout('a', [read(1, [300, 7, 300]), read(2, [300, 8, 300])])])
    const { scratch } = context
    markAsOlderReaders(context.store)
    await scratch.index()
    rmSync(join(scratch.home, '.codex'), { recursive: true })
    await scratch.index()
    expect(rowsOf(context)).toEqual([
      [1, 300, 7, 300],
      [2, 300, 8, 300],
    ])
  })
})

describe("Claude Code's refusals", () => {
  const refused = (text: string, fields = {}) =>
    new ClaudeTranscript({ startAtMs: at(0) })
      .prompt('Go.')
      .reply()
      .raw({
        type: 'assistant',
        uuid: 'refusal',
        timestamp: iso(30),
        message: { model: '<synthetic>', role: 'assistant', content: [{ type: 'text', text }] },
        error: 'rate_limit',
        isApiErrorMessage: true,
        ...fields,
      })

  // It is 09:30 UTC, which is 15:00 in Calcutta and 05:30 in New York.
  test.each([
    ["You've hit your limit · resets 4:30pm (Asia/Calcutta)", null, '2026-05-04T11:00'],
    ["You've hit your limit · resets 1pm (Asia/Calcutta)", null, '2026-05-05T07:30'],
    ['You’ve hit your session limit · resets 12pm (UTC)', 300, '2026-05-04T12:00'],
    ["You've hit your weekly limit · resets May 8 at 12am (America/New_York)", WEEK, '2026-05-08T04:00'],
    ["You're out of extra usage · resets Jan 2, 2027, 9am (America/New_York)", null, '2027-01-02T14:00'],
    ["You've hit your limit · resets 2pm (Mars/Olympus)", null, null],
    ["You've hit your monthly spend limit · raise it at claude.ai/settings/usage", null, null],
  ])('%s', async (text, windowMinutes, resets) => {
    expect(exportLimits(await contextOf([refused(text)]), ALL).items).toMatchObject([
      {
        agent: 'claude-code',
        at: iso(30),
        isHit: true,
        windowMinutes,
        limit: windowMinutes && 'general',
        resetsAt: resets && `${resets}:00.000Z`,
      },
    ])
  })

  test('an ordinary 429 is none, nor a reply that quotes one', async () => {
    for (const transcript of [
      refused(
        'API Error: Request rejected (429) · Server is temporarily limiting requests (not your usage limit)',
      ),
      refused("You've hit your limit", { isApiErrorMessage: false }),
    ])
      expect(rowsOf(await contextOf([transcript]))).toEqual([])
  })

  test('one that names its window makes it a recorded one, and another is only marked', async () => {
    const quotaLimits = { status: 'rejected', rateLimitType: 'five_hour', resetsAt: at(180) / 1000 }
    expect(
      windowsOf(await contextOf([refused("You've hit your limit", { quotaLimits })])).items,
    ).toMatchObject([{ startedAt: iso(-120), usedPercent: 100, limitPlaces: [0.5] }])
    expect(windowsOf(await contextOf([refused("You've hit your monthly spend limit")])).items).toMatchObject([
      { startedAt: iso(0), usedPercent: null, limitPlaces: [0.1] },
    ])
  })
})

describe('windows', () => {
  test('recorded ones are cut to the minute, and the rest are inferred around them', async () => {
    const steps = [
      read(-100),
      read(8, [300, 1, 307]),
      read(306, [300, 9, 307.25]),
      read(308),
      read(700, [300, 2, 990]),
    ]
    expect(spansOf(await contextOf([planRollout('a', steps)]))).toEqual([
      [-105, 7, null, 0.1],
      [7, 307, 9, 0.2],
      [307, 607, null, 0.1],
      [690, 990, 2, 0.1],
    ])
  })

  test('a plan with no five-hour window gets none, and a reset that comes early ends a window', async () => {
    const steps = [read(10, [WEEK, 50, WEEK]), read(2000, [WEEK, 1, WEEK + 2000])]
    expect(spansOf(await contextOf([planRollout('a', steps)]))).toEqual([
      [0, 2000, 50, 0.1],
      [2000, WEEK + 2000, 1, 0.1],
    ])
  })

  test("two accounts' windows that overlap each hold their own sessions", async () => {
    const first = planRollout('a', [read(10, [300, 1, 300]), read(200, [300, 2, 300])])
    expect(spansOf(await contextOf([first, planRollout('b', [read(100, [300, 7, 390])])]))).toEqual([
      [0, 300, 2, 0.2],
      [90, 390, 7, 0.1],
    ])
  })

  test('one length is listed at a time, and those at a limit can be listed alone', async () => {
    const error = { codex_error_info: 'usage_limit_exceeded' }
    const context = await contextOf([
      planRollout('a', [
        read(30, [300, 99, 300], [WEEK, 20, WEEK]),
        read(60, [300, 100, 300], [WEEK, 21, WEEK]),
        { atMs: at(150), record: event('task_complete', { error }) },
        read(400, [300, 1, 700], [WEEK, 22, WEEK]),
        { atMs: at(410), record: event('error', { codex_error_info: 'server_overloaded' }) },
      ]),
    ])
    expect(windowsOf(context)).toMatchObject({ total: 2, lengthsMinutes: [300, WEEK], limitedCount: 1 })
    expect(windowsOf(context, { limited: true }).items).toMatchObject([{ limitPlaces: [0.2, 0.5] }])
    expect(spansOf(context, { minutes: WEEK })).toEqual([[0, WEEK, 22, expect.closeTo(0.3, 8)]])
  })

  test.each([1, 2, 3])('they add up to the total, in history %i', async (seed) => {
    const context = await contextOf([planHistory({ seed, sessionCount: 6, steadyPointsPerHour: 1 })])
    const usd = windowsOf(context).items.reduce((sum, { spend }) => sum + spend.usd, 0)
    expect(usd).toBeCloseTo(exportTotals(context, {}).costUsd, 6)
  })
})

test('the headroom is the latest reading of the general limit, less the windows that have reset', async () => {
  const context = await contextOf([
    planRollout('earlier-plan', [read(5, [43_200, 90, 40_000])]),
    planRollout('a', [read(10, [300, 7, 300], [WEEK, 40, 5000]), read(20, [300, 9, 300], [WEEK, 40, 5000])]),
    planRollout('spark', [{ ...read(30, [300, 80, 310]), limits: { limit_id: 'codex_spark' } }]),
    planRollout('wrong-clock', [read(900_000, [300, 99, 900_100])]),
  ])
  const usedAt = (minutes: number) =>
    headroom({ ...context, nowMs: () => at(minutes) }, {}).plans.map(({ seenAtMs, windows }) => [
      seenAtMs,
      ...windows.map(({ usedPercent }) => usedPercent),
    ])
  expect(usedAt(299)).toEqual([[at(20), 9, 40]])
  expect(usedAt(300)).toEqual([[at(20), 40]])
  expect(usedAt(40_000)).toEqual([])
})
