import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { FORK, ORIGINAL } from '@tidemark/simulator/agents/story'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { scratchHome } from '../support/scratch-home.ts'
import { countedIn } from './answers.ts'
import { loseRecords } from './lose-records.ts'

/** A die is rolled for each record, which is lost if the roll is within the odds. */
const loss = fc.record({
  odds: fc.integer({ min: 1, max: 4 }),
  rolls: fc.array(fc.constantFrom(1, 2, 3, 4, 5, 6), { minLength: 101, maxLength: 101 }),
})

/** Equal lines cannot be told apart, so the fork's own prompt is not written in the millisecond of its copies. */
const LATER_FORK = {
  ...FORK,
  steps: FORK.steps.map((step) => ({
    ...step,
    atMs: step.atMs + 5,
    at: new Date(step.atMs + 5).toISOString(),
  })),
}

describe.each(WRITERS)('$name', (writer) => {
  const tellings = writer.lacks?.includes('forks') ? [ORIGINAL] : [ORIGINAL, LATER_FORK]

  test('counts the same after it loses any records, again and again, and once they are back', async () => {
    const property = fc.asyncProperty(fc.array(loss, { minLength: 1, maxLength: 2 }), async (losses) => {
      const scratch = scratchHome()
      const tellAll = () => new Set(tellings.map((telling) => writeSession(writer, scratch.home, telling)))
      const paths = tellAll()
      const whole = countedIn(await scratch.index())
      for (const { odds, rolls } of losses) {
        let turn = 0
        for (const path of paths) loseRecords(scratch.home, path, () => rolls[turn++ % rolls.length] <= odds)
        expect(countedIn(await scratch.index())).toEqual(whole)
      }
      tellAll()
      expect(countedIn(await scratch.index())).toEqual(whole)
    })
    await fc.assert(property, { seed: 13, numRuns: 12, endOnFailure: true })
  })
})
