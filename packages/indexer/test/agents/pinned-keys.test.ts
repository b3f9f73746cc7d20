/** Rows whose file has gone keep their keys for good. So a pinned key is never edited, and its record must name it. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { ORIGINAL } from '@tidemark/simulator/agents/story'
import { readerFor } from '@tidemark/transcripts'
import { expect, test } from 'vitest'
import { scratchHome } from '../support/scratch-home.ts'

/** By writer: a line for each request, round and item of the story, with its type and its keys. */
const PINNED = JSON.parse(readFileSync(join(import.meta.dirname, 'pinned-keys.json'), 'utf8'))

function keysNamedBy({ type, requestKey, recordId, part, ownKey, formerKey, formerKeys = [] }) {
  const sharedKey =
    type === 'item'
      ? `${formerKey?.recordId ?? recordId}:${formerKey?.part ?? part}`
      : (requestKey ?? recordId)
  return [...new Set([type, sharedKey, ownKey ?? [], formerKeys].flat())]
}

test.each(WRITERS)('$name names every key that it has ever given', (writer) => {
  const path = writeSession(writer, scratchHome().home, ORIGINAL)
  const named = readerFor(writer.agent)
    .read(path, null, Infinity)
    .events.filter(({ type }) => type !== 'session' && type !== 'title')
    .map(keysNamedBy)
  const pinned = (PINNED[writer.name] ?? []).map((line) => line.split(' | '))
  const missingFrom = (lists, wanted) =>
    wanted
      .filter((keys) => !lists.some((list) => keys.every((key) => list.includes(key))))
      .map((keys) => keys.join(' | '))
  expect(missingFrom(named, pinned), 'Name these as former keys').toEqual([])
  expect(missingFrom(pinned, named), 'Add these to pinned-keys.json').toEqual([])
})
