import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { afterEach, expect, test, vi } from 'vitest'
import { claudeCode } from '../../transcripts/src/claude-code/reader.ts'
import { answersOf, markAsOlderReaders, scratchHome, sessionOf } from './support/scratch-home.ts'

afterEach(() => vi.restoreAllMocks())

/** What a later reader would give, which has changed every key and names the former ones. */
function withNewKeys(event) {
  const { type, requestKey, recordId, part } = event
  if (type === 'item') return [{ ...event, recordId: `new-${recordId}`, formerKey: { recordId, part } }]
  if (type !== 'request' && type !== 'round') return [event]
  return [
    {
      ...event,
      [type === 'request' ? 'requestKey' : 'recordId']: `new-${requestKey ?? recordId}`,
      ownKey: event.ownKey && `new-${event.ownKey}`,
      formerKeys: [requestKey ?? recordId, event.ownKey].filter(Boolean),
    },
  ]
}

function alterReader(alter) {
  const read = claudeCode.read.bind(claudeCode)
  return vi.spyOn(claudeCode, 'read').mockImplementation((...args) => {
    const reading = read(...args)
    return { ...reading, events: reading.events.flatMap(alter) }
  })
}

function parentAndFork() {
  const parent = new ClaudeTranscript()
    .prompt('Tidy the parser')
    .read('src/parser.ts', { contextTokens: 30_000 })
    .reply({ contextTokens: 160_000 })
    .compact()
    .prompt('Go on')
    .reply({ contextTokens: 40_000 })
  return [parent, parent.fork().prompt('Try another way').reply({ contextTokens: 45_000 })]
}

/** Indexes with a reader that `alter`s each event, and leaves the index as an older version would have. */
async function indexedByOlderReader(transcripts, alter = (event) => [event]) {
  const scratch = scratchHome()
  const paths = transcripts.map((transcript) => join(scratch.home, transcript.write(scratch.home).path))
  const older = alterReader(alter)
  const store = await scratch.index()
  older.mockRestore()
  markAsOlderReaders(store)
  const counts = () => {
    const { requests, rounds } = answersOf(store)
    return { contexts: requests.map(({ contextTokens }) => contextTokens), roundCount: rounds.length }
  }
  return { scratch, store, paths, counts }
}

const TRUE_COUNTS = { contexts: [30_000, 160_000, 40_000, 45_000], roundCount: 1 }

test.each([
  ['every file is still there', () => {}],
  ['the parent has been deleted', ([parent]) => rmSync(parent)],
  ['the fork has been deleted', ([, fork]) => rmSync(fork)],
  ['the records have moved', ([parent]) => writeFileSync(parent, `\n\n${readFileSync(parent, 'utf8')}`)],
  [
    'the parent has lost its second half',
    ([parent]) => writeFileSync(parent, readFileSync(parent, 'utf8').split('compact_boundary')[0] ?? ''),
  ],
])('a reader with new keys counts nothing twice when %s', async (_name, change) => {
  const { scratch, paths, counts } = await indexedByOlderReader(parentAndFork())
  expect(counts()).toEqual(TRUE_COUNTS)
  change(paths)
  alterReader(withNewKeys)
  await scratch.index()
  expect(counts()).toEqual(TRUE_COUNTS)
})

test('a fork that is first read under new keys inherits from a parent that has gone', async () => {
  const [parent, fork] = parentAndFork()
  const { scratch, store, paths, counts } = await indexedByOlderReader([parent])
  rmSync(paths[0])
  fork.write(scratch.home)
  alterReader(withNewKeys)
  await scratch.index()
  expect(counts()).toEqual(TRUE_COUNTS)
  const prompts = sessionOf(store, fork.sessionId).lanes[0]?.entries.filter(({ kind }) => kind === 'prompt')
  expect(prompts).toMatchObject([
    { text: 'Go on', isInherited: true },
    { text: 'Try another way', isInherited: false },
  ])
})

test('what an older reader got wrong is replaced', async () => {
  const transcripts = parentAndFork()
  const { scratch, store, counts } = await indexedByOlderReader(transcripts, (event) => {
    if (event.type === 'item') return [{ ...event, recordId: `old-${event.recordId}`, text: 'misread' }]
    if (event.type !== 'request') return [event]
    return [event, { ...event, requestKey: `imagined-${event.requestKey}` }]
  })
  expect(counts().contexts).toHaveLength(8)
  await scratch.index()

  const fresh = scratchHome()
  for (const transcript of parentAndFork()) transcript.write(fresh.home)
  expect(answersOf(store)).toEqual(answersOf(await fresh.index()))
})
