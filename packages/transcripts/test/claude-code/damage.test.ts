import { appendFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { claudeCode } from '../../src/claude-code/reader.ts'
import { readText, SESSION, toLine, user, writeScratch } from './support.ts'

const [one, two, three] = ['one', 'two {"x":"}', 'three \u2028 é'].map((words, index) =>
  toLine(user(words), index),
)
const idsOf = ({ events }) => events.flatMap((event) => (event.type === 'item' ? event.recordId : []))

test('two records on one line are both read, and are no damage', () => {
  const reading = readText(`${one}${two}\n${three}\n`)
  expect(idsOf(reading)).toEqual(['r0', 'r1', 'r2'])
  expect(reading.tally.skips).toEqual([])
})

test('a whole record after one that is cut anywhere is recovered, and the rest is reported', () => {
  for (let length = 1; length < two.length; length++) {
    const reading = readText(`${one}\n${two.slice(0, length)}${three}\n`)
    expect(idsOf(reading), `cut at ${length}`).toEqual(['r0', 'r2'])
    const bytes = two.slice(0, length).trim().length
    expect(reading.tally.skips).toEqual([{ reason: 'damaged', lineCount: 1, firstLine: 2, bytes }])
  }
})

test('invalid UTF-8 and runs of NUL cost no record', () => {
  const [start, end] = one.split('one')
  const reading = readText(
    Buffer.concat([Buffer.from(start), Buffer.from([0xff, 0xc3]), Buffer.from(`${end}\n\0\0\0${two}\n`)]),
  )
  expect(idsOf(reading)).toEqual(['r0', 'r1'])
})

test.each([50_000, 200_000])('a record nested %i levels deep is skipped alone', (depth) => {
  const deep = toLine({ type: 'assistant', message: { content: [{ type: 'tool_use', input: { a: 0 } }] } })
  const reading = readText(
    `${deep.replace('"a":0', `"a":${'['.repeat(depth)}${']'.repeat(depth)}`)}\n${two}\n`,
  )
  expect(idsOf(reading)).toEqual(['r1'])
  expect(reading.tally.skips).toMatchObject([{ reason: 'too-large', firstLine: 1 }])
})

test('an object inside a half-written record is not taken for a record', () => {
  const input = { target: { type: 'tab', sessionId: 'b', uuid: 'nested' }, script: 'y'.repeat(50) }
  const line = toLine({ type: 'assistant', message: { content: [{ type: 'tool_use', input }] } })
  const path = writeScratch(`${SESSION}.jsonl`, line.slice(0, -20))
  const half = claudeCode.read(path, null, Infinity)
  appendFileSync(path, `${line.slice(-20)}\n`)
  expect([...idsOf(half), ...idsOf(claudeCode.read(path, half.cursor, Infinity))]).toEqual(['r0'])
})

test('wherever the writer pauses, every record is read exactly once', async () => {
  const bytes = Buffer.from(`\uFEFF${one}\r\n${two}${three}\n\n${toLine(user('four'), 3)}`)
  await fc.assert(
    fc.property(fc.uniqueArray(fc.nat(bytes.length), { maxLength: 6 }), (cuts) => {
      const path = writeScratch(`${SESSION}.jsonl`, '')
      const ids = []
      let reading = claudeCode.read(path, null, Infinity)
      let written = 0
      for (const end of [...cuts.toSorted((a, b) => a - b), bytes.length]) {
        if (end > written) appendFileSync(path, bytes.subarray(written, end))
        written = end
        reading = claudeCode.read(path, reading.cursor, Infinity)
        ids.push(...idsOf(reading))
      }
      expect(ids).toEqual(['r0', 'r1', 'r2', 'r3'])
      expect(reading.tally).toEqual({ recordCount: 4, skips: [], unknownTypes: [] })
    }),
    { seed: 3, numRuns: 300 },
  )
})

test('no JSON value in any field makes the reader throw', async () => {
  const anything = fc.jsonValue({ maxDepth: 2 })
  const block = fc.record({
    type: fc.constantFrom('text', 'tool_use', 'tool_result'),
    text: anything,
    input: anything,
    content: anything,
    name: anything,
  })
  const record = fc.record({
    type: fc.constantFrom('user', 'assistant', 'system', 'progress', 'attachment', 'summary'),
    subtype: fc.constant('compact_boundary'),
    message: fc.oneof(anything, fc.record({ content: fc.oneof(anything, fc.array(block)), usage: anything })),
    attachment: fc.record({
      type: fc.constantFrom('file', 'instructions', 'skill_listing', 'prompt_snapshot'),
      content: anything,
      files: anything,
    }),
    data: anything,
    timestamp: anything,
    compactMetadata: anything,
    toolUseResult: anything,
  })
  await fc.assert(
    fc.property(fc.array(record, { maxLength: 8 }), (records) => {
      expect(readText(records.map(toLine).join('\n')).tally.recordCount).toBe(records.length)
    }),
    { seed: 4, numRuns: 150 },
  )
})
