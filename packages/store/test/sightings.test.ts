import { loadFile } from '@tidemark/store/sightings'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { folderWithEmptyIndex } from './support/data-folder.ts'
import { familyOf, historyOf, reading, save, transcriptsOf, turns } from './support/sessions.ts'

test('rows come back in the order of the file, with its checkpoint', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [2], { text: 'First' }))
  await folder.save(reading('a', [3], { text: 'Second' }))
  await folder.write((store) => {
    expect(transcriptsOf(store, 'a')).toMatchObject([
      {
        path: '/agent/app/a.jsonl',
        metadata: { cwd: '/work/app', customTitle: 'Second' },
        items: [
          { seq: 0, text: 'First' },
          { seq: 2, text: 'Second' },
        ],
        requests: [
          { seq: 1, requestKey: 'a-2' },
          { seq: 3, requestKey: 'a-3' },
        ],
        rounds: [{ seq: 4, recordId: 'a-3', summary: 'Second', atMs: Date.parse('2026-03-02T00:03Z') }],
      },
    ])
    expect(loadFile(store, '/agent/app/a.jsonl').changedAtMs).toBe(Date.parse('2026-03-02T00:03Z'))
  })
})

test('readings that fail leave neither rows nor a checkpoint', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.write((store) => {
    const broken = reading('b', [1])
    broken.sessions[0].agent = null
    expect(() => save(store, reading('a', [1]), broken)).toThrow()
    expect([historyOf(store), loadFile(store, '/agent/app/a.jsonl')]).toEqual([{}, undefined])
  })
})

test('a family is the sessions that share a request, also through a third', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.write((store) => {
    const copies = { keyPrefix: 'a' }
    save(
      store,
      reading('a', [1, 2]),
      reading('b', [2, 4], copies),
      reading('c', [4, 5], copies),
      reading('d', [1, 2]),
    )
    const idsOf = (id) =>
      familyOf(store, id)
        .map(({ sessionId }) => sessionId)
        .sort()
    expect(['a', 'c', 'd'].map(idsOf)).toEqual([['a', 'b', 'c'], ['a', 'b', 'c'], ['d']])
  })
})

test('however a file is rewritten, each record that it ever held is stored once, and the missing ones are marked', async () => {
  const versions = fc.array(
    fc.record({
      numbers: fc.subarray(turns(1, 9), { minLength: 1 }),
      chunkSize: fc.integer({ min: 1, max: 9 }),
    }),
    { minLength: 2, maxLength: 4 },
  )
  const samples = await fc.sample(versions, { seed: 1, numRuns: 40 })
  const folder = await folderWithEmptyIndex()
  await folder.write((store) =>
    samples.forEach((sample, number) => {
      const id = `s${number}`
      for (const { numbers, chunkSize } of sample) {
        for (let start = 0; start < numbers.length; start += chunkSize) {
          const end = start + chunkSize
          save(
            store,
            reading(id, numbers.slice(start, end), {
              isRestarted: start === 0,
              hasMore: end < numbers.length,
            }),
          )
        }
      }
      const everHeld = turns(1, 9).filter((turn) => sample.some(({ numbers }) => numbers.includes(turn)))
      const stored = transcriptsOf(store, id)[0].requests.map(({ usage, isGone }) => [
        usage.outputTokens,
        isGone,
      ])
      expect(
        stored.sort(([a], [b]) => a - b),
        JSON.stringify(sample),
      ).toEqual(everHeld.map((turn) => [turn, !sample.at(-1).numbers.includes(turn)]))
    }),
  )
})
