import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runTidemark } from '../support/tidemark.ts'
import { writeSettings } from './driver.ts'
import { pi } from './drivers/pi.ts'
import { KEPT_TOKENS, PIN, workThroughRounds } from './in-process.ts'
import { openSession, projectWith } from './project.ts'

test('pi: advice, pins and the note, through two rounds and a restart', async () => {
  const place = projectWith(pi)
  writeSettings(join(place.home, '.pi/agent/settings.json'), {
    enableInstallTelemetry: false,
    compaction: { keepRecentTokens: KEPT_TOKENS, reserveTokens: 30_000 },
  })
  await workThroughRounds(pi, place, '~170k')
})

test('pi: a round that ends a run buys no request, and a new session gets the pins', async () => {
  const place = projectWith(pi)
  await runTidemark(place.home, ['advisor', 'install', '--yes'])
  await runTidemark(place.home, ['pin', PIN, '--everywhere'])
  const session = await openSession(pi, place)
  await session.say('Use tabs.', [{ text: 'Noted.', contextTokens: pi.fullContextTokens }])
  await session.waitUntilShown(/Compacted from/)
  await session.say('Go on.', [{ text: 'Going on.', contextTokens: 9000 }])
  await session.say(pi.commands.newSession)
  await session.say('Start over.', [{ text: 'Starting.', contextTokens: 9000 }])

  const turns = session.requests.filter(({ purpose }) => purpose === 'turn')
  expect(turns.map(({ text }) => text.match(/Ask before|Use tabs|Go on\.|Start over/g))).toEqual([
    ['Use tabs', 'Ask before'],
    ['Ask before', 'Use tabs', 'Go on.'],
    ['Start over', 'Ask before'],
  ])
})
