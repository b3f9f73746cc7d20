import * as fc from 'fast-check'
import { sum } from 'simple-statistics'
import { expect, test } from 'vitest'
import { CALL_FLAG } from '../../src/compare/calls/trace.ts'
import { compareAtLandmarks } from '../../src/compare/landmark/landmark.ts'
import { NULL_WORLDS, simulateWorld } from './worlds/world.ts'

/** The method spelled out pair by pair, with no pools and no prefix sums. */
function slowEffect(sessions, flag, lag) {
  const windowOf = ({ flags, rounds }, p) => {
    const n = Math.min(20, (rounds.find((round) => round.callIndex > p)?.callIndex ?? flags.length) - p)
    const count = (from, to) => flags.slice(from, to).filter((flags) => flags & flag).length
    return { n, d: count(p, p + n) - (n * count(p - lag - 20, p - lag)) / 20 }
  }
  const usable = sessions.flatMap((own) =>
    own.rounds.flatMap(({ callIndex: p, roundNumber, contextBeforeTokens }, index, rounds) => {
      const controls = sessions
        .filter((other) => {
          const soFar = other.rounds.filter((round) => round.callIndex <= p)
          return (
            other !== own &&
            other.flags.length > p &&
            soFar.length < roundNumber &&
            soFar.every((round) => p - round.callIndex >= 30) &&
            other.contextTokens[p - 1] >= 0.6 * contextBeforeTokens
          )
        })
        .map((other) => ({ other, ...windowOf(other, p) }))
      if (p - (rounds[index - 1]?.callIndex ?? 0) < 30 || p === own.flags.length || controls.length < 3)
        return []
      const total = sum(controls.map(({ n }) => n))
      return { own, controls, total, c: sum(controls.map(({ d }) => d)) / total, ...windowOf(own, p) }
    }),
  )
  const weight = sum(usable.map(({ n }) => n))
  const effect = sum(usable.map(({ d, n, c }) => d - n * c)) / weight
  const scores = new Map(sessions.map((session) => [session, 0]))
  for (const { own, controls, total, c, n, d } of usable) {
    scores.set(own, scores.get(own) + (d - n * c - n * effect) / weight)
    for (const control of controls) {
      scores.set(
        control.other,
        scores.get(control.other) - ((n / weight) * (control.d - control.n * c)) / total,
      )
    }
  }
  const g = new Set(usable.map(({ own }) => own)).size
  const t = 2.394 + 4.0287 / (g - 1) + 6.4571 / (g - 1) ** 2
  const margin = t * Math.sqrt((sum([...scores.values()].map((score) => score ** 2)) * g) / (g - 1))
  return { value: expect.closeTo(100 * effect, 6), low: expect.closeTo(100 * (effect - margin), 3) }
}

test('pooling controls gives the same effects and intervals as matching pair by pair', async () => {
  const property = fc.property(fc.nat(), (seed) => {
    const sessions = simulateWorld(NULL_WORLDS.habit, 400, seed).map(({ trace }) => trace)
    expect(compareAtLandmarks(sessions).measures.map(({ effect }) => effect.effectPer100)).toMatchObject([
      slowEffect(sessions, CALL_FLAG.error, 0),
      slowEffect(sessions, CALL_FLAG.reread, 0),
      slowEffect(sessions, CALL_FLAG.commit, 10),
    ])
  })
  await fc.assert(property, { seed: 1, numRuns: 8 })
})
