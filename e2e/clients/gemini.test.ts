import { expect, test } from 'vitest'
import { gemini } from './drivers/gemini.ts'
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
} from './hooked.ts'
import { expectTotalsAsServed, exported, openSession } from './project.ts'

test('Gemini CLI gets the advice, the pins and the note', async () => {
  const place = await eagerProject(gemini)
  const session = await openSession(gemini, place)

  const [opening] = turnsOf(await session.say(RULE, committedWork(gemini, place, 400_000)))
  expect(timesIn(opening, PIN)).toBe(1)
  await session.waitUntilShown(/Run \/compress/)
  expect(session.screen()).toMatch(/Tidemark: Compact now\.\n.*commit.*400k of ~524k/)

  const turns = turnsOf(
    await session.say('Check them.', [
      { calls: [gemini.shell('cat size-1.js')], contextTokens: gemini.fullContextTokens },
      {
        calls: [['invoke_agent', { agent_name: 'generalist', prompt: 'Look around.' }]],
        contextTokens: 9000,
      },
      // The subagent's two requests.
      { calls: [gemini.shell('ls')], contextTokens: 3000 },
      { calls: [['complete_task', { result: { response: 'All is well.' } }]], contextTokens: 3100 },
      { calls: [gemini.shell('seq 500')], contextTokens: 9500 },
      { text: 'They are right.', contextTokens: 9800 },
    ]),
  )
  expect(turns.map((request) => timesIn(request, NOTE))).toEqual([0, 0, 0, 0, 1, 1])
  expect([PIN, RULE].map((words) => timesIn(turns[4], words))).toEqual([1, 1])
  expect(noteIn(turns[4]).text).toMatch(/Ask before pushing[^]*never touch the invoices[^]*Check them/)

  await session.say('Anything else?', [{ text: 'Only the prices.', contextTokens: 30_000 }])
  await session.compact()
  const [afterManual] = turnsOf(
    await session.say('Thanks.', [{ text: 'Glad to help.', contextTokens: 8000 }]),
  )
  const note = noteIn(afterManual)
  expect([PIN, RULE, 'Check them.', 'Anything else?'].map((words) => timesIn(note, words))).toEqual([
    1, 1, 1, 1,
  ])

  await session.say(gemini.commands.newSession)
  const [fresh] = turnsOf(
    await session.say('Start afresh.', [{ text: 'Ready for it.', contextTokens: 7000 }]),
  )
  expect([PIN, NOTE].map((words) => timesIn(fresh, words))).toEqual([1, 0])
  await session.quit()

  expect(session.requests.filter(({ text }) => /Tidemark: |Run \/compress/.test(text))).toEqual([])
  await expectTotalsAsServed(gemini, place, session.requests)
  expect((await exported(place, 'rounds')).toSorted((a, b) => a.roundNumber - b.roundNumber)).toMatchObject([
    { contextBeforeTokens: gemini.fullContextTokens, contextAfterTokens: 9000 },
    { contextBeforeTokens: 30_000, contextAfterTokens: 8000 },
  ])
  const report = await tidemarkIn(place, 'doctor')
  expect(report).toMatch(/Gemini CLI: the hook is installed, trusted, and last seen working/)
  expect(report).not.toMatch(/^\s*warn.*hook/m)
})
