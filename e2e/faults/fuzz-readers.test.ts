import { join } from 'node:path'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { copyOfStory } from '@tidemark/simulator/agents/story'
import { expect, test } from 'vitest'
import { Random } from '../../packages/simulator/src/random.ts'
import { filesUnder } from '../support/files-under.ts'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { askEveryRoute } from './every-route.ts'
import { spoilFile } from './spoil.ts'
import { addSimulated, flagsOf } from './support.ts'

const SEEDS = Array.from({ length: Number(process.env.FAULT_RUNS ?? 1) }, (_, index) => index + 1)
const COPY_COUNT = 3

test.each(SEEDS)(
  'odd values in any field of any format fail no reader, analysis or route (%i)',
  async (seed) => {
    const [home, random] = [homeWith(), new Random(seed)]
    const copies = join(home, 'copies')
    addSimulated(copies, seed, 8)
    for (const writer of WRITERS) {
      for (let count = 0; count < COPY_COUNT; count++) {
        const sessionId = random.uuid()
        writeSession(writer, join(copies, sessionId), copyOfStory(sessionId, random.integer(0, 1e9)))
      }
    }
    for (const path of filesUnder(copies).sort()) if (/\.(?:jsonl?|db)$/.test(path)) spoilFile(random, path)

    const server = await serveUntilEnd(home, [...flagsOf(home), '--source', copies])
    await server.indexed()
    const { problemFiles } = await server.get('/api/internal/sources')
    expect
      .soft(problemFiles.filter(({ error }) => error && !error.startsWith('Not a transcript')))
      .toEqual([])
    const replies = await askEveryRoute(server)
    expect(replies.filter(({ status }) => status !== 200 && status !== 404)).toEqual([])
    // Most files must still be read, or this would test only their refusal.
    expect((await server.get('/api/v1/totals')).sessionCount).toBeGreaterThan(2 * WRITERS.length)
  },
)
