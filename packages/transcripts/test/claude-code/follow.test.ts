import { appendFileSync, writeFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { followTranscript } from '../../src/claude-code/follow.ts'
import { SESSION, toLine, user, writeScratch } from './support.ts'

const round = (extra = {}) => [
  { type: 'system', subtype: 'compact_boundary', compactMetadata: { trigger: 'auto' }, ...extra },
  user('This session is being continued.', { isCompactSummary: true, ...extra }),
]
const textOf = (records, lineEnd = '\n') =>
  records.map((...each) => toLine(each[0], each[1]) + lineEnd).join('')
const write = (content) => writeScratch(`${SESSION}.jsonl`, content)
const promptsIn = ({ events }) => events.filter(({ kind }) => kind === 'prompt').map(({ text }) => text)

test('wherever the writes are cut, each line is read once', async () => {
  const prompts = ['one', 'twö ✓', 'three', 'four']
  const bytes = Buffer.from(
    `\ufeff${textOf(
      prompts.map((text) => user(text)),
      '\r\n\r\n',
    )}`,
  )
  await fc.assert(
    fc.property(fc.array(fc.nat(bytes.length), { maxLength: 8 }), (cuts) => {
      const path = write('')
      let [cursor, from] = [null, 0]
      const read = [...cuts.toSorted((a, b) => a - b), bytes.length].flatMap((to) => {
        appendFileSync(path, bytes.subarray(from, to))
        const reading = followTranscript(path, cursor)
        ;[cursor, from] = [JSON.parse(JSON.stringify(reading.cursor)), to]
        return promptsIn(reading)
      })
      expect(read).toEqual(prompts)
    }),
    { seed: 1, numRuns: 100 },
  )
})

test('with no cursor it starts at the last round but one of the main lane, and counts those before', () => {
  const records = [
    user('x'.repeat(1_500_000)),
    ...round(),
    user('first'),
    ...round(),
    user('second'),
    ...round(),
    user('third'),
    user('grep "compact_boundary" and "isCompactSummary"'),
    ...round({ isSidechain: true, agentId: 'a1' }),
  ]
  const reading = followTranscript(write(textOf(records)), null)
  expect(reading.earlierRoundCount).toBe(1)
  expect(promptsIn(reading)).toEqual(['second', 'third', 'grep "compact_boundary" and "isCompactSummary"'])
})

test('a transcript that was rewritten or cut short is read afresh', () => {
  const path = write(textOf([user('one'), user('two')]))
  const { cursor } = followTranscript(path, null)
  expect(followTranscript(path, cursor)).toMatchObject({ earlierRoundCount: null })
  for (const prompts of [['ONE', 'TWO', 'THREE'], ['one']]) {
    writeFileSync(path, textOf(prompts.map((text) => user(text))))
    const reading = followTranscript(path, cursor)
    expect([reading.earlierRoundCount, promptsIn(reading)]).toEqual([0, prompts])
  }
})
