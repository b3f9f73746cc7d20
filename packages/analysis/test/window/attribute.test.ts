import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attributeLane } from '../../src/window/attribute.ts'
import { carryPerToken, sendBySource } from '../../src/window/carry.ts'
import { laneOf, type Step } from './lanes.ts'

/** An item that weighs this many tokens, its frame of 15 included. */
const weighing = (tokens: number) => ({ chars: (tokens - 15) * 2.5 })

function lastContext(steps: Step[]) {
  const sent = Object.entries(sendBySource(attributeLane(laneOf(steps))))
  return Object.fromEntries(
    sent.map(([source, tokens]) => [source, Math.round(tokens.at(-1) ?? 0)]).filter(([, tokens]) => tokens),
  )
}

test('the first request is standing config, but for the first prompt', () => {
  expect(
    lastContext([{ kind: 'standing', chars: 9000 }, { kind: 'prompt', ...weighing(415) }, 20_000]),
  ).toEqual({ standing: 19_585, prompts: 415 })
})

test('growth goes to the reply first, then to the items by weight', () => {
  const steps: Step[] = [
    { contextTokens: 20_000, outputTokens: 500 },
    { tool: 'read', ...weighing(3015) },
    { tool: 'shell', ...weighing(1005) },
    25_300,
  ]
  expect(lastContext(steps)).toEqual({ standing: 20_000, output: 500, reads: 3600, results: 1200 })
})

test('an item takes twice its weight at most, and an image weighs 1,600', () => {
  expect(lastContext([20_000, { detail: { imageCount: 1 } }, 30_000])).toEqual({
    standing: 20_000,
    results: 3230,
    unattributed: 6770,
  })
})

test('a stub output count gives way to the size of the reply', () => {
  expect(lastContext([{ contextTokens: 20_000, outputTokens: 1, outputChars: 2500 }, 21_000])).toEqual({
    standing: 20_000,
    output: 1000,
  })
})

test('a shrink spares the standing config while it can', () => {
  const steps: Step[] = [
    { contextTokens: 20_000, outputTokens: 2000 },
    { tool: 'read', ...weighing(8005) },
    30_000,
  ]
  expect(lastContext([...steps, 25_000])).toEqual({ standing: 20_000, output: 1000, reads: 4000 })
  expect(lastContext([...steps, 15_000])).toEqual({ standing: 15_000 })
})

test('after a round, the summary is what the standing config and re-attached files leave', () => {
  const steps: Step[] = [
    20_000,
    weighing(90_005),
    110_000,
    'round',
    { kind: 'file', ...weighing(4015) },
    31_000,
  ]
  expect(lastContext(steps)).toEqual({ standing: 20_000, reads: 4015, summary: 6985 })
})

test('a lane that opens with a round takes the summary at its own size', () => {
  expect(lastContext(['round', 31_000])).toEqual({ standing: 29_000, summary: 2000 })
})

test('a subagent that starts from its parent’s context has no more standing config than the parent', () => {
  const subagent = { ...laneOf([150_000]), lane: 'worker' }
  const sent = sendBySource(attributeLane(subagent, [], [laneOf([20_000, 150_000]), subagent]))
  expect(sent).toMatchObject({ standing: [20_000], injected: [130_000] })
})

test('a first request larger than what a round leaves is not all standing config', () => {
  const sent = sendBySource(attributeLane(laneOf([110_000, 'round', 50_000])))
  expect(sent).toMatchObject({ standing: [50_000, 48_000], summary: [0, 2000], unattributed: [60_000, 0] })
})

test('standing config gives way where it would leave a round no summary', () => {
  const steps: Step[] = [30_000, 'round', { kind: 'file', ...weighing(4015) }, 31_000]
  expect(lastContext(steps)).toEqual({ standing: 24_985, reads: 4015, summary: 2000 })
})

test('in any lane the sources add up to each context, and the carry to all of them', async () => {
  const step = fc.oneof<fc.Arbitrary<Step>[]>(
    fc.record({ contextTokens: fc.nat(200_000), outputTokens: fc.nat(5000) }),
    fc.record({
      kind: fc.constantFrom('prompt', 'reply', 'call', 'result', 'file', 'standing', 'injected'),
      chars: fc.nat(200_000),
    }),
    fc.constantFrom<Step>('round', 0, 20_000),
  )
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const lane = laneOf(steps)
      const attribution = attributeLane(lane)
      const sent = sendBySource(attribution)
      const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)
      for (const [index, { contextTokens }] of lane.requests.entries()) {
        const parts = CONTEXT_SOURCES.map((source) => sent[source][index] ?? NaN)
        expect(sum(parts)).toBeCloseTo(contextTokens, 3)
        expect(Math.min(...parts)).toBeGreaterThanOrEqual(0)
      }
      const carry = carryPerToken(
        attribution,
        lane.requests.map(() => 1),
      )
      const carried = attribution.holdings.map(
        ({ tokens, requestIndex }) => tokens * (carry[requestIndex] ?? NaN),
      )
      expect(sum(carried) + sum(attribution.baselineTokens)).toBeCloseTo(
        sum(lane.requests.map(({ contextTokens }) => contextTokens)),
        2,
      )
    }),
    { seed: 3, numRuns: 200 },
  )
})
