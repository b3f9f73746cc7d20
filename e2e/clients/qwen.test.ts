import { expect, test } from 'vitest'
import { qwen } from './drivers/qwen.ts'
import {
  NOTE,
  committedWork,
  noteIn,
  PIN,
  eagerProject,
  RULE,
  tidemarkIn,
  timesIn,
  turnsOf,
  untilRecorded,
} from './hooked.ts'
import { expectTotalsAsServed, exported, openSession } from './project.ts'

const LATER_PIN = 'Write in British English.'
/** The client does not wait for the hook after a round, and the mock answers faster than any model. */
const WAIT_FOR_HOOK = `until [ -n "$(find ~ -name round.json)" ]; do sleep 0.2; done; sleep 6`

test('Qwen Code gets the advice, the pins and the note, and its summary is steered', async () => {
  const place = await eagerProject(qwen)
  const session = await openSession(qwen, place)

  const [opening] = turnsOf(await session.say(RULE, committedWork(qwen, place, 120_000)))
  expect(timesIn(opening, PIN)).toBe(1)
  await session.waitUntilShown(/Run \/compress/)
  expect(session.screen()).toMatch(/Tidemark: Compact now\.\n.*commit.*120k of ~167k/)

  const requests = await session.say('Check them.', [
    { calls: [qwen.shell(untilRecorded('Check the[m]'))], contextTokens: qwen.fullContextTokens },
    { calls: [qwen.shell(WAIT_FOR_HOOK)], contextTokens: 9000 },
    { text: 'They are right.', contextTokens: 9000 },
  ])
  expect(requests.map(({ purpose }) => purpose).filter((purpose) => purpose !== 'side')).toEqual([
    'turn',
    'summary',
    'turn',
    'turn',
  ])
  expect(requests.find(({ purpose }) => purpose === 'summary').text).toMatch(
    /Keep each standing rule[^]*Ask before pushing/,
  )
  const [, first, second] = turnsOf(requests)
  expect(timesIn(first, PIN)).toBe(1)
  expect([NOTE, PIN, RULE, 'Check them.'].map((words) => timesIn(second, words))).toEqual([1, 1, 1, 1])
  expect(noteIn(second).text).toMatch(/Ask before pushing[^]*never touch the invoices[^]*Check them/)

  await tidemarkIn(place, 'pin', LATER_PIN)
  const [pinned] = turnsOf(
    await session.say('Anything else?', [{ text: 'Only the prices.', contextTokens: 30_000 }]),
  )
  expect(timesIn(pinned, LATER_PIN)).toBe(1)
  await session.compact()
  const [afterManual] = turnsOf(
    await session.say('Thanks.', [{ text: 'Glad to help.', contextTokens: 8000 }]),
  )
  await session.quit()

  const resumed = await openSession(qwen, place, { resumes: true })
  const [afterResume] = turnsOf(
    await resumed.say('Back again.', [{ text: 'Welcome back.', contextTokens: 8500 }]),
  )
  await resumed.say(qwen.commands.newSession)
  const [fresh] = turnsOf(
    await resumed.say('Start afresh.', [{ text: 'Ready for it.', contextTokens: 7000 }]),
  )
  await resumed.quit()
  for (const request of [afterManual, afterResume])
    expect([NOTE, PIN, LATER_PIN, RULE, 'Anything else?'].map((words) => timesIn(request, words))).toEqual([
      1, 1, 1, 1, 1,
    ])
  expect([PIN, NOTE].map((words) => timesIn(fresh, words))).toEqual([1, 0])

  const all = [...session.requests, ...resumed.requests]
  expect(all.filter(({ text }) => /Tidemark: |Run \/compress/.test(text))).toEqual([])
  await expectTotalsAsServed(qwen, place, all)
  expect((await exported(place, 'rounds')).toSorted((a, b) => a.roundNumber - b.roundNumber)).toMatchObject([
    { contextBeforeTokens: qwen.fullContextTokens, contextAfterTokens: 9000 },
    { contextBeforeTokens: 30_000, contextAfterTokens: 8000 },
  ])
  const report = await tidemarkIn(place, 'doctor')
  expect(report).toMatch(/Qwen Code: the hook is installed.*last seen working/)
  expect(report).not.toMatch(/^\s*warn.*hook/m)
})
