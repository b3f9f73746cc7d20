/** `tidemark advisor` in a terminal, on sessions that the hook has not seen. */
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { ORIGINAL, SESSION_ID } from '@tidemark/simulator/agents/story'
import { sessionIdIn } from '@tidemark/simulator/agents/writer'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

const LATEST_FORMATS = WRITERS.filter(
  (writer) => writer === WRITERS.find(({ agent }) => agent === writer.agent),
)

test.each(LATEST_FORMATS)('a session of $name can be dismissed, and has a status', async (writer) => {
  const home = homeWith()
  writeSession(writer, home, ORIGINAL)
  const advisor = (name: string) =>
    runTidemark(home, ['advisor', name, '--session', sessionIdIn(writer, SESSION_ID)])
  expect(await advisor('dismiss')).toMatchObject({ code: 0 })
  const { stdout } = await advisor('status')
  expect(stdout).toMatch(/dismissed/i)
  expect(stdout).toMatch(/Context +8k[^]*1 compaction so far/)
})
