import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { simulateHome } from '@tidemark/simulator'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { answersOf, scratchHome } from './support/scratch-home.ts'

const homes = fc.integer().map((seed) => simulateHome({ seed, sessionCount: 5 }))

async function indexAtOnce(files) {
  const scratch = scratchHome()
  for (const { path, text } of files) scratch.write(path, text)
  return answersOf(await scratch.index())
}

test('indexing at once finds what the simulator planted', async () => {
  await fc.assert(
    fc.asyncProperty(homes, async ({ files, truth }) => {
      const { sessions, requests, rounds, days } = await indexAtOnce(files)
      const total = (counter) => days.reduce((sum, [, day]) => sum + day[counter], 0)
      expect({
        sessionCount: sessions.length,
        requestCount: requests.length,
        roundCount: rounds.length,
        inputTokens: total('inputTokens'),
        outputTokens: total('outputTokens'),
        cacheReadTokens: total('cacheReadTokens'),
        cacheWriteTokens: total('cacheWriteTokens'),
      }).toEqual(truth.totals)
      for (const { sessionId: _sessionId, ...round } of truth.rounds) {
        expect(rounds.find(({ recordId }) => recordId === round.recordId)).toMatchObject(round)
      }
    }),
    { seed: 1, numRuns: 20, endOnFailure: true },
  )
})

/** Which file grows next, by what share of its size, and whether the indexer then runs. */
const steps = fc.array(
  fc.record({
    file: fc.nat(),
    share: fc.integer({ min: 1, max: 70 }),
    stopsAtLineEnd: fc.boolean(),
    isIndexed: fc.boolean(),
  }),
  { minLength: 15, maxLength: 40 },
)

test('any order, any chunks and any restarts give the same answers as indexing once', async () => {
  await fc.assert(
    fc.asyncProperty(homes, steps, async ({ files }, plan) => {
      const scratch = scratchHome()
      const pending = files.map(({ path, text }) => ({
        path: join(scratch.home, path),
        bytes: Buffer.from(text),
        written: 0,
      }))
      const growTo = (file, end) => {
        mkdirSync(dirname(file.path), { recursive: true })
        appendFileSync(file.path, file.bytes.subarray(file.written, end))
        file.written = end
      }
      for (const { file: choice, share, stopsAtLineEnd, isIndexed } of plan) {
        const file = pending[choice % pending.length]
        const end = Math.min(file.bytes.length, file.written + Math.ceil((file.bytes.length * share) / 100))
        // Just before a line feed, the record is whole but its line is not.
        growTo(file, stopsAtLineEnd ? Math.max(end, file.bytes.indexOf('\n', end)) : end)
        if (isIndexed) await scratch.index()
      }
      for (const file of pending) if (file.written < file.bytes.length) growTo(file, file.bytes.length)

      expect(answersOf(await scratch.index())).toEqual(await indexAtOnce(files))
    }),
    { seed: 2, numRuns: 12, endOnFailure: true },
  )
})
