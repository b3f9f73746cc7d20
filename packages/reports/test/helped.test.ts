import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { appliedPath, notesPath } from '@tidemark/config/advisor/paths'
import { Helped } from '@tidemark/contract/pages/helped'
import { hashKey } from '@tidemark/transcripts/hash-key'
import { expect, test } from 'vitest'
import { forecastThreshold } from '../src/advisor/helped/forecast.ts'
import { viewHelped } from '../src/advisor/helped/helped.ts'
import { contextOf } from './support/context.ts'
import { HOUR_MS, session, UNIT_USD, used } from './support/rounds.ts'

const DAY_MS = 24 * HOUR_MS
const CHANGE_MS = Date.UTC(2026, 4, 1)
const NOW_MS = CHANGE_MS + 40 * DAY_MS
const MODEL = 'claude-opus-4-7'
const onDay = (day: number) => CHANGE_MS + day * DAY_MS

let seed = 0
/** One request, of `tokens` read from the cache and 100 of output. */
const sized = (day: number, tokens: number, options = {}) =>
  session({
    seed: ++seed,
    model: MODEL,
    cwd: '/work/shop',
    startAtMs: onDay(day) + HOUR_MS,
    ...options,
  }).reply({
    text: '.',
    usage: { inputTokens: 0, cacheReadTokens: tokens, cacheWriteTokens: 0, outputTokens: 100 },
  })

/** A session a day, which read 1,000 tokens more and less than `tokens` in turn. */
const days = (first: number, count: number, tokens: number, options = {}) =>
  Array.from({ length: count }, (_, index) =>
    sized(first + index, tokens + (index % 2 ? 1000 : -1000), options),
  )

const rewritten = (transcript, from: string, to: string) => ({
  write(home: string) {
    const path = join(home, transcript.write(home).path)
    const text = readFileSync(path, 'utf8')
    expect(text).toContain(from)
    writeFileSync(path, text.replaceAll(from, to))
  },
})

function putLines(path: string, lines: object[]) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, lines.map((line) => JSON.stringify(line)).join('\n'))
}

const HOOK = { type: 'apply', kind: 'hook', agent: 'claude-code', folder: null, atMs: CHANGE_MS }
const ADVISOR = { ...HOOK, kind: 'advisor', agent: null, settings: '--strict' }
const forecast = { costChange: -0.4, roundChange: 0.5 }
const THRESHOLD = { ...HOOK, kind: 'auto-compact', model: MODEL, thresholdTokens: 267_000, forecast }

async function judgeIn(transcripts) {
  const context = await contextOf(transcripts, { nowMs: NOW_MS })
  const settings = { modelSettings: { [MODEL]: { autoCompactWindow: 300_000 } } }
  putLines(join(context.scratch.home, '.claude/settings.json'), [settings])
  const judge = (...events) => {
    const hasHook = events.some(({ kind, agent }) => kind === 'hook' && agent === HOOK.agent)
    putLines(appliedPath(context.dataDir), hasHook ? events : [...events, { ...HOOK, atMs: onDay(-200) }])
    return Helped.parse(viewHelped(context, { change: 0 })).judged
  }
  return { context, judge }
}

test('a saving is sized, set against its promise, and judged on whole sessions of that model alone', async () => {
  const { judge } = await judgeIn([
    ...days(-20, 20, 95_000),
    ...days(0, 20, 70_000),
    ...days(0, 4, 500_000, { model: 'claude-sonnet-4-6' }),
    ...days(0, 3, 500_000, { cwd: '/work/new' }),
    rewritten(
      sized(3, 500_000, { clientVersion: '2.1.358' }),
      '"entrypoint":"cli"',
      '"entrypoint":"sdk-cli"',
    ),
    sized(-1, 500_000)
      .wait(2 * DAY_MS)
      .reply(),
    sized(39.8, 500_000),
    sized(-100, 500_000),
  ])
  const judged = judge(THRESHOLD)
  // A request is a tenth of its cached tokens, and five times its output: 10,000 units before and 7,500 after.
  const [cost] = judged.measures
  expect([cost.before, cost.after].map((usd) => Math.round(usd / UNIT_USD))).toEqual([10_000, 7500])
  expect(cost.change.value).toBeCloseTo(-0.25, 3)
  expect(judged).toMatchObject({
    verdict: 'helped',
    headline: 'It helped: a request costs ~25% less.',
    meaning: 'That falls short of the −40% that was promised.',
    beforeSessionCount: 20,
    afterSessionCount: 20,
  })
  expect(judged.caveats[0]).toMatch(/2 running.*; 3 with a model or project that the other side lacks/)
  expect(judge({ ...THRESHOLD, thresholdTokens: 367_000 })).toMatchObject({
    verdict: 'cannot-tell',
    meaning: expect.stringContaining('has been changed since'),
  })
})

test('each project has its own verdict, and a period ends where it should', async () => {
  const [docs, api] = [{ cwd: '/work/docs' }, { cwd: '/work/api' }]
  const { judge } = await judgeIn([
    ...days(-20, 40, 95_000),
    ...days(-20, 20, 95_000, docs),
    ...days(0, 20, 145_000, docs),
    ...days(-20, 24, 95_000, api),
    ...days(-20, 40, 95_000, { model: 'claude-unheard-of' }),
  ])
  const [inShop, inDocs, inApi] = ['shop', 'docs', 'api'].map((name) => ({
    ...ADVISOR,
    folder: hashKey(`/work/${name}`),
  }))
  expect(judge(inShop)).toMatchObject({
    verdict: 'did-not-help',
    project: '/work/shop',
    afterSessionCount: 20,
  })
  expect(judge(inShop).caveats[0]).toContain('40 not fully priced')
  expect(judge(inDocs)).toMatchObject({
    verdict: 'worse',
    headline: 'It got worse: a request costs ~50% more.',
  })
  expect(judge(inDocs).meaning).toContain('tidemark set undo')
  expect(judge(inApi)).toMatchObject({ verdict: 'too-early', afterSessionCount: 4 })
  expect(judge(inApi, { type: 'undo', atMs: onDay(30) }).verdict).toBe('cannot-tell')
  expect(judge({ ...inDocs, atMs: onDay(-16) }).meaning).toContain(
    'from before the change, and has 4 sessions',
  )

  expect(judge(inDocs, { type: 'undo', atMs: onDay(12) }).afterSessionCount).toBe(12)
  expect(
    judge(inDocs, { type: 'disable', atMs: onDay(2) }, { type: 'enable', atMs: onDay(5) }).afterSessionCount,
  ).toBe(17)
  const later = judge(inDocs, { ...THRESHOLD, atMs: onDay(14) })
  expect([later.afterSessionCount, later.caveats[0]]).toEqual([14, expect.stringContaining('stops where')])
  expect(judge(inDocs, { ...HOOK, atMs: onDay(-15) }).beforeSessionCount).toBe(15)
  const together = judge(inDocs, { ...THRESHOLD, atMs: onDay(2) })
  expect([together.afterSessionCount, together.caveats[0]]).toEqual([
    18,
    expect.stringContaining('judged together'),
  ])
  expect(judge(inDocs, { ...HOOK, agent: 'codex', atMs: onDay(14) }).afterSessionCount).toBe(20)
  const uninstalled = [
    { ...HOOK, atMs: onDay(-200) },
    { ...HOOK, type: 'uninstall', atMs: onDay(-100) },
  ]
  expect(judge(inDocs, ...uninstalled).meaning).toContain('needs the hook')
  expect(judge(HOOK).meaning).toContain('has not been seen to run')
})

test('fast mode is no change of cost', async () => {
  const model = 'claude-opus-4-6'
  const fast = days(0, 12, 95_000, { model, clientVersion: '2.1.358' }).map((each) =>
    rewritten(each, '"speed":"standard"', '"speed":"fast"'),
  )
  const { judge } = await judgeIn([...days(-12, 12, 95_000, { model }), ...fast])
  expect(Math.round(judge(ADVISOR).measures[0].after / UNIT_USD)).toBe(10_000)
})

test('it counts suggestions, those followed, compactions at a pause and messages handed back', async () => {
  const RULE = 'Never touch the legacy_invoices table.'
  const followed = sized(1, 90_000)
    .prompt(RULE)
    .reply(used(90_000, 0))
    .wait(HOUR_MS)
    .compact({ trigger: 'manual' })
  const content = [`# Tidemark's record of this session\n- May 2 01:00: \`${RULE}\``]
  const attachment = { type: 'hook_additional_context', content }
  followed.raw({ type: 'attachment', uuid: 'note', sessionId: followed.sessionId, attachment }).reply()
  const ignored = sized(2, 90_000).wait(HOUR_MS).reply(used(160_000, 0)).compact().reply()
  const [stopped, earlier] = [sized(3, 90_000), sized(-3, 90_000)]
  const { context, judge } = await judgeIn([followed, ignored, stopped, earlier])
  const advise = ({ sessionId }, day: number, ...kinds: string[]) =>
    putLines(
      notesPath(context.dataDir, sessionId),
      kinds.map((kind) => ({
        type: 'advice',
        kind,
        atMs: onDay(day) + 1.5 * HOUR_MS,
        contextTokens: 90_000,
      })),
    )
  advise(followed, 1, 'pause')
  advise(ignored, 2, 'pause', 'overflow', 'asked')
  advise(stopped, 3, 'pause')
  advise(earlier, -3, 'pause')
  expect(judge(HOOK).counts.map(({ value, note }) => [value, note])).toEqual([
    [4, 'in 3 sessions'],
    [1, 'the session ended after 1 more'],
    [1, 'of 2 compactions'],
    [1, 'yours, which a summary had dropped'],
  ])
  expect(judge(HOOK, { ...HOOK, type: 'uninstall', atMs: onDay(2) }).counts[0].value).toBe(1)
  expect(judge(THRESHOLD).counts.map(({ value }) => value)).toEqual([1, 1])
})

test("a threshold's promise is the replay's saving as a share of all that its sessions cost", async () => {
  const quiet = (cacheReadTokens: number, cacheWriteTokens: number) => ({
    text: '.',
    usage: { inputTokens: 0, cacheReadTokens, cacheWriteTokens, outputTokens: 100 },
  })
  const long = session({ seed: ++seed, model: MODEL, clientVersion: '2.1.200' })
    .reply(quiet(0, 30_000))
    .reply(quiet(30_000, 270_000))
  for (let count = 0; count < 49; count++) long.reply(quiet(300_000, 0))
  const context = await contextOf([long, sized(0, 50_000)])
  const asItWas = 3000 + 2 * 270_000 + 49 * 30_000
  const lowered = 3000 + 2 * 272_200 + 25_000 + (2500 + 2 * 22_000) + 49 * 4700
  const whole = 2 * 30_000 + asItWas + 51 * 500
  const threshold = { agent: 'claude-code', model: MODEL, thresholdTokens: 267_000 }
  const promised = forecastThreshold(context, threshold)
  expect(promised.costChange).toBeCloseTo((1 - (asItWas - lowered) / whole) ** (51 / 52) - 1, 3)
  expect(promised.roundChange).toBe(0.5)
  expect(forecastThreshold(context, { ...threshold, thresholdTokens: 567_000 })).toBeNull()
})
