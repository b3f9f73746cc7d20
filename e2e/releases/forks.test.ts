import { join } from 'node:path'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { copyOfStory, FORK } from '@tidemark/simulator/agents/story'
import { expect, test } from 'vitest'
import { dataOf, exported } from '../faults/support.ts'
import { homeWith } from '../support/home.ts'
import { unpack } from './fixture.ts'

const idOf = (prefix: string, index: number) =>
  `${prefix}000000-0000-7000-8000-${String(index).padStart(12, '0')}`

test('a fork of a session that 0.1.0 indexed, and that has gone, adds only its own request', async () => {
  const home = homeWith()
  unpack(join(import.meta.dirname, '0.1.0/data.json.br'), dataOf(home))
  const before = await exported(home, 'totals')
  const forkers = WRITERS.filter(({ lacks }) => !lacks?.includes('forks'))
  for (const writer of forkers) {
    // The fixture has one such story for each writer.
    const index = WRITERS.indexOf(writer)
    const parent = copyOfStory(idOf('0b', index), index * 3_600_000)
    const atMs = parent.steps.at(-1).atMs + 60_000
    const steps = FORK.steps.map((step) => ({
      ...step,
      id: `${index}-${step.id}`,
      atMs,
      at: new Date(atMs).toISOString(),
    }))
    writeSession(writer, home, {
      sessionId: idOf('0c', 100 + index),
      steps,
      fork: { parentId: parent.sessionId, inherited: parent.steps },
    })
  }
  expect(await exported(home, 'totals')).toMatchObject({
    sessionCount: before.sessionCount + forkers.length,
    requestCount: before.requestCount + forkers.length,
    outputTokens: before.outputTokens + 180 * forkers.length,
    roundCount: before.roundCount,
  })
})
