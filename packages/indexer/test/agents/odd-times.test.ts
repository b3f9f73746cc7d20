import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { ORIGINAL, STORY } from '@tidemark/simulator/agents/story'
import { describe, expect, test } from 'vitest'
import { answersOf } from '../support/scratch-home.ts'
import { indexed, totalsOf } from './answers.ts'

const [FIRST_MS, LAST_MS] = [STORY[0].atMs, STORY.at(-1).atMs + 1000]
const NEXT_YEAR = new Date(Date.now() + 365 * 86_400_000).toISOString()

describe.each(WRITERS)('$name', (writer) => {
  test.each([
    ['in 2099', '2099-01-01T00:00:00.000Z'],
    ['a year ahead', NEXT_YEAR],
    ['in 1970', '1970-01-02T00:00:00.000Z'],
  ])('a step dated %s is counted, within the time of the others', async (_name, at) => {
    const totals = totalsOf(await indexed((home) => writeSession(writer, home, ORIGINAL)))
    // A prompt, a call, the round and the last reply.
    for (const index of [0, 2, 6, 9]) {
      const steps = STORY.with(index, { ...STORY[index], at, atMs: Date.parse(at) })
      const store = await indexed((home) => writeSession(writer, home, { ...ORIGINAL, steps }))
      const { sessions, requests, rounds } = answersOf(store)
      const [{ startedAtMs, endedAtMs }] = sessions
      const timesMs = [startedAtMs, endedAtMs, ...[...requests, ...rounds].map(({ atMs }) => atMs)]
      expect(timesMs.filter((atMs) => !(atMs >= FIRST_MS && atMs <= LAST_MS))).toEqual([])
      expect(totalsOf(store)).toEqual(totals)
    }
  })
})
