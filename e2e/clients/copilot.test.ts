import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copilot } from './drivers/copilot.ts'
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

const SUBAGENT = {
  name: 'look',
  description: 'Look',
  prompt: 'Look around.',
  agent_type: 'general-purpose',
  mode: 'sync',
}
/** The client compacts in the background, and applies the summary only before a later request. */
const WAIT_FOR_SUMMARY = 'sleep 3; echo "session $COPILOT_AGENT_SESSION_ID"'

test("Copilot CLI gets the advice, the pins and the note, and a project's Claude Code hook keeps out", async () => {
  const place = await pinnedProject(copilot)
  await tidemarkIn(place, 'advisor', 'install', '--yes', '--project')
  const session = await openSession(copilot, place)

  const [opening] = turnsOf(await session.say(RULE, nearlyFullTurn(copilot, place, 83_000)))
  expect(timesIn(opening, PIN)).toBe(1)
  await session.waitUntilShown(/Run \/compact/)
  expect(session.screen()).toMatch(/Tidemark: [^]*83k of ~89\.3k/)
  expect(session.screen().match(/Tidemark: /g)).toHaveLength(1)
  expect(await tidemarkIn(place, 'advisor', 'dismiss')).toContain('quiet')

  const turns = turnsOf(
    await session.say('Check them.', [
      { calls: [copilot.shell(PASSING_TEST)], contextTokens: copilot.fullContextTokens },
      { calls: [copilot.shell(WAIT_FOR_SUMMARY)], contextTokens: 9000 },
      { calls: [['task', SUBAGENT]], contextTokens: 9000 },
      // The subagent's two requests.
      { calls: [copilot.shell('ls')], contextTokens: 3000 },
      { text: 'All is well.', contextTokens: 3100 },
      { calls: [copilot.shell('seq 500')], contextTokens: 9500 },
      { text: 'They are right.', contextTokens: 9800 },
    ]),
  )
  expect(turns.slice(3).map((request) => timesIn(request, NOTE))).toEqual([0, 0, 1, 1])
  // The client keeps a few short messages itself, so the note adds only the pins and the state.
  expect([RULE, 'Check them.', PIN].map((words) => timesIn(turns[5], words))).toEqual([1, 1, 1])
  expect(turns[5].text).toMatch(/never touch the invoices[^]*Check them[^]*Ask before pushing[^]*node --test/)

  // Of these the client keeps only the last, and the note has to bring back the others.
  for (const name of ['first', 'second', 'third'])
    await session.say(`The ${name} list: ${'item of text '.repeat(1300)}end-of-${name}`, [
      { text: `Read the ${name}.`, contextTokens: 30_000 },
    ])
  await session.compact()
  const [afterManual] = turnsOf(
    await session.say('Thanks.', [{ text: 'Glad to help.', contextTokens: 8000 }]),
  )
  expect([NOTE, PIN, 'The first list'].map((words) => timesIn(afterManual, words))).toEqual([1, 1, 1])
  expect(afterManual.text.split(NOTE)[1]).toMatch(/The first list[^]*The second list[^]*The third list/)
  await session.quit()

  expect(session.requests.filter(({ text }) => /Tidemark: |Run \/compact/.test(text))).toEqual([])
  await expectTotalsAsServed(copilot, place, session.requests)
  expect(await exported(place, 'rounds')).toHaveLength(2)
  const [{ sessionId }] = await exported(place, 'sessions')
  expect(turns[2].text).toContain(`session ${sessionId}`)

  // Only a hook in Claude Code's shape is sent SessionStart, so the client did run the project's.
  const events = readFileSync(join(place.home, '.copilot/session-state', sessionId, 'events.jsonl'), 'utf8')
  expect(events).toMatch(/"hook\.end".*"sessionStart".*"success":true/)
  expect(events).not.toMatch(/"hook\.end".*"success":false/)
  const report = await tidemarkIn(place, 'doctor')
  expect(report).toMatch(/Copilot CLI: the hook is installed.*last seen working/)
  expect(report).toMatch(/Claude Code: the hook is installed.*not yet seen working/)
  expect(report).not.toMatch(/^warn.*hook/m)
})
