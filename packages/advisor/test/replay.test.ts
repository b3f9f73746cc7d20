import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replayLane } from '../src/backtest/replay.ts'
import { scoreLane } from '../src/backtest/score.ts'
import { foldEvents } from '../src/fold.ts'
import { startWork } from '../src/work.ts'
import {
  begin,
  commit,
  contextOf,
  edit,
  eventsOf,
  FAILED,
  finish,
  LIMITS,
  MINUTE_MS,
  PASSED,
  turnOf,
} from './support.ts'

const RUNS = { seed: 6, numRuns: 30 }
const context = contextOf()

const laneOf = (transcript) =>
  eventsOf(transcript)
    .filter(({ lane, purpose = 'ordinary' }) => lane === 'main' && purpose === 'ordinary')
    .map((event) => ({ ...event, isInherited: false }))
const replay = (lane) => replayLane(lane, context, () => LIMITS)
const score = (transcript) => scoreLane(laneOf(transcript), replay(laneOf(transcript)))

const STEPS = [
  (transcript) => edit(transcript, 1),
  (transcript) => edit(transcript, 20),
  (transcript) => transcript.read('cart.ts'),
  (transcript) => transcript.shell('npm test', FAILED),
  (transcript) => transcript.shell('npm test', PASSED),
  commit,
  (transcript) =>
    finish(transcript, 70_000)
      .wait(11 * MINUTE_MS)
      .prompt('Go on.'),
  (transcript) =>
    finish(transcript, 120_000)
      .wait(11 * MINUTE_MS)
      .prompt('Now add colours.'),
  (transcript) => transcript.compact(),
]
const sessions = fc
  .array(fc.nat(STEPS.length - 1), { minLength: 10, maxLength: 30 })
  .map((steps) => finish(steps.reduce((transcript, step) => STEPS[step](transcript), begin())))

test('the state is the same wherever the hook stopped and resumed', async () => {
  await fc.assert(
    fc.property(sessions, fc.nat(), (transcript, cut) => {
      const events = eventsOf(transcript)
      const at = cut % events.length
      const saved = JSON.parse(JSON.stringify(foldEvents(startWork(), events.slice(0, at), context)))
      expect(foldEvents(saved, events.slice(at), context)).toEqual(foldEvents(startWork(), events, context))
    }),
    RUNS,
  )
})

test('the replay never sees the future, and suggests three times a segment at most', async () => {
  let adviceCount = 0
  await fc.assert(
    fc.property(sessions, fc.nat(), (transcript, cut) => {
      const lane = laneOf(transcript)
      const at = cut % lane.length
      const before = ({ advice }) => advice.filter(({ eventCount }) => eventCount < at)
      const whole = replay(lane)
      adviceCount += before(whole).length
      expect(before(replay(lane.slice(0, at)))).toEqual(before(whole))
      expect(scoreLane(lane, whole).advisor.mostPerSegment).toBeLessThanOrEqual(3)
    }),
    RUNS,
  )
  expect(adviceCount).toBeGreaterThan(5)
})

test('a round is preceded only by a suggestion in the second half of its segment', () => {
  const withEditsAfter = (count: number) =>
    score(edit(turnOf(40).prompt('Go on.'), count, 'colour').compact({ trigger: 'auto' }))
  expect(withEditsAfter(10)).toMatchObject({
    autoRoundCount: 1,
    pausedRoundCount: 1,
    advisor: { precededRoundCount: 1 },
  })
  expect(withEditsAfter(60)).toMatchObject({
    autoRoundCount: 1,
    pausedRoundCount: 0,
    advisor: { precededRoundCount: 0 },
  })
})

test("where a client shows nothing inside a turn, the warning waits for the turn's end", () => {
  const nearLimit = () =>
    begin().read('cart.ts', { contextTokens: 160_000 }).read('size.ts', { contextTokens: 161_000 })
  const listKinds = (transcript, messageEvents) =>
    replayLane(laneOf(transcript), context, () => LIMITS, messageEvents).advice.map(({ kind }) => kind)
  const forced = nearLimit().compact({ trigger: 'auto' })
  expect(listKinds(forced, undefined)).toEqual(['overflow'])
  expect(listKinds(forced, ['turn-end'])).toEqual([])
  expect(listKinds(finish(nearLimit(), 162_000), ['turn-end'])).toHaveLength(1)
})

test('mid-task is judged by what came next', () => {
  const next = (path: string) => score(turnOf(40).prompt('Go on.').edit(path)).advisor
  expect(next('size-39.ts')).toMatchObject({ suggestionCount: 1, judgedCount: 1, midTaskCount: 1 })
  expect(next('colour.ts')).toMatchObject({ suggestionCount: 1, judgedCount: 1, midTaskCount: 0 })
  expect(score(turnOf(40)).advisor).toMatchObject({ suggestionCount: 1, judgedCount: 0 })
})

test('the baselines fire every 50 calls, and once at 80% of the window', () => {
  const transcript = edit(edit(begin(), 110).read('cart.ts', { contextTokens: 160_000 }), 5, 'colour')
  expect(score(finish(transcript, 170_000))).toMatchObject({
    everyFiftyCalls: { suggestionCount: 2, midTaskCount: 2, sameWorkCount: 0 },
    atWindowShare: { suggestionCount: 1, midTaskCount: 1 },
  })
})
