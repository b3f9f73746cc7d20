import { expect, test } from 'vitest'
import { codex } from './drivers/codex.ts'
import {
  NOTE,
  nearlyFullTurn,
  PASSING_TEST,
  PIN,
  pinnedProject,
  RULE,
  tidemarkIn,
  timesIn,
  turnsOf,
} from './hooked.ts'
import { expectTotalsAsServed, exported, openSession } from './project.ts'

/** With it the note is over the 10,000 bytes at which Codex would cut out the middle. */
const WIDE_PIN = `${'界'.repeat(1800)} Write in British English. ${'界'.repeat(1800)}`

test('Codex gets the advice, the pins and the note, once the user trusts the hook', async () => {
  const place = await pinnedProject(codex)
  expect(await tidemarkIn(place, 'doctor')).toMatch(
    /Codex: the hook is installed, not trusted, and not yet seen/,
  )
  const session = await openSession(codex, place)

  const [opening] = turnsOf(await session.say(RULE, nearlyFullTurn(codex, place, 430_000)))
  expect(timesIn(opening, PIN)).toBe(1)
  await session.waitUntilShown(/Run \/compact/)
  expect(session.screen()).toMatch(/Tidemark: [^]*430k of ~450k/)
  expect(await tidemarkIn(place, 'advisor', 'status')).toContain('430k')

  const turns = turnsOf(
    await session.say('Check them.', [
      { calls: [codex.shell(PASSING_TEST)], contextTokens: codex.fullContextTokens },
      { calls: [codex.shell('echo "thread $CODEX_THREAD_ID"')], contextTokens: 9000 },
      { text: 'They are right.', contextTokens: 9000 },
    ]),
  )
  expect(turns.map((request) => timesIn(request, NOTE))).toEqual([0, 1, 1])
  // Codex keeps the user's words itself, so the note adds only the pins and the state.
  expect([RULE, 'Check them.', PIN].map((words) => timesIn(turns[1], words))).toEqual([1, 1, 1])
  expect(turns[1].text).toMatch(/never touch the invoices[^]*Check them[^]*Ask before pushing[^]*node --test/)

  await tidemarkIn(place, 'pin', WIDE_PIN)
  const [pinned] = turnsOf(
    await session.say('Anything else?', [{ text: 'Only the prices.', contextTokens: 30_000 }]),
  )
  expect([NOTE, WIDE_PIN].map((words) => timesIn(pinned, words))).toEqual([1, 1])
  await session.compact()
  const [afterManual] = turnsOf(
    await session.say('Thanks.', [{ text: 'Glad to help.', contextTokens: 8000 }]),
  )

  // Codex never announces this round, since the user quits before the next prompt.
  await session.compact()
  await session.quit()
  const resumed = await openSession(codex, place, { resumes: true })
  const [afterResume] = turnsOf(
    await resumed.say('Back again.', [{ text: 'Welcome back.', contextTokens: 7500 }]),
  )
  for (const request of [afterManual, afterResume])
    expect([NOTE, PIN, WIDE_PIN, RULE].map((words) => timesIn(request, words))).toEqual([1, 1, 1, 1])
  const [{ sessionId }] = await exported(place, 'sessions')
  expect(turns[2].text).toContain(`thread ${sessionId}`)

  await resumed.say(codex.commands.newSession)
  const [fresh] = turnsOf(
    await resumed.say('Start afresh.', [{ text: 'Ready for it.', contextTokens: 7000 }]),
  )
  expect([PIN, NOTE].map((words) => timesIn(fresh, words))).toEqual([1, 0])
  await resumed.quit()

  const all = [...session.requests, ...resumed.requests]
  expect(all.filter(({ text }) => /Tidemark: |Run \/compact/.test(text))).toEqual([])
  await expectTotalsAsServed(codex, place, all)
  expect((await exported(place, 'rounds')).toSorted((a, b) => a.roundNumber - b.roundNumber)).toMatchObject([
    { contextBeforeTokens: codex.fullContextTokens, contextAfterTokens: 9000 },
    { contextBeforeTokens: 30_000, contextAfterTokens: 8000 },
    { contextBeforeTokens: 8000, contextAfterTokens: 7500 },
  ])
  const report = await tidemarkIn(place, 'doctor')
  expect(report).toMatch(/Codex: the hook is installed, trusted, and last seen working/)
  expect(report).not.toMatch(/^warn.*hook/m)
})
