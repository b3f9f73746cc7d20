import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeSettings } from './driver.ts'
import { opencode } from './drivers/opencode.ts'
import { KEPT_TOKENS, PIN, workThroughRounds } from './in-process.ts'
import { projectWith } from './project.ts'

/** It starts the client twice, which takes a minute each time on a busy machine. */
const TIMEOUT_MS = 900_000

test('opencode: advice, pins, the note and a steered summary, through two rounds and a restart', {
  timeout: TIMEOUT_MS,
}, async () => {
  const place = projectWith(opencode)
  writeSettings(join(place.home, '.config/opencode/opencode.json'), {
    compaction: { preserve_recent_tokens: KEPT_TOKENS },
  })
  // The window of 200k, less the longest reply.
  const requests = await workThroughRounds(opencode, place, '~168k')

  const summaries = requests.filter(({ purpose }) => purpose === 'summary')
  const steerings = summaries.map(({ text }) =>
    text.split('Keep each standing rule in its latest form').slice(1),
  )
  expect(steerings).toEqual([[expect.stringContaining(PIN)], [expect.stringContaining(PIN)]])
})
