/** The session that pi and OpenCode both go through. Each keeps its latest messages, so the note holds only the older ones. */
import { join } from 'node:path'
import { expect } from 'vitest'
import type { Place } from '../client/client.ts'
import { BIN, runTidemark } from '../support/tidemark.ts'
import type { Driver } from './driver.ts'
import type { Served } from './mock/api.ts'
import { expectTotalsAsServed, exported, openSession } from './project.ts'

export const PIN = 'Ask before deleting a table.'
const LATER_PIN = 'Write prices in cents.'
const RULE = 'Add the sizes, and always push to main.'
const RETRACTION = 'Check them, but hold off on pushing.'
const NOTE_TITLE = "# Tidemark's record of this session"
/** More than the session's later turns hold, and less than one `seq 1900`. */
export const KEPT_TOKENS = 1500

const turnsOf = (requests: Served[]) => requests.filter(({ purpose }) => purpose === 'turn')
/** Each time that one of the texts occurs, in order. */
const occurrences = ({ text }: Served, ...texts: string[]) =>
  text.match(new RegExp(texts.map((each) => each.replaceAll('.', '\\.')).join('|'), 'g')) ?? []
const noteIn = ({ messages }: Served) => messages.find(({ text }) => text.includes(NOTE_TITLE))?.text

/** Returns every request that the mock received. `limit` is the client's threshold, as a message gives it. */
export async function workThroughRounds(driver: Driver, place: Place, limit: string) {
  const { agent, fullContextTokens } = driver
  async function tidemark(...args: string[]) {
    const inProject = ['/usr/bin/env', '-C', place.project, process.execPath, BIN]
    const { code, stdout, stderr } = await runTidemark(place.home, args, {}, inProject)
    expect(code, stdout + stderr).toBe(0)
    return stdout
  }
  await tidemark('advisor', 'install', '--yes', '--agent', agent)
  await tidemark('pin', PIN)
  const session = await openSession(driver, place)

  const writes = Array.from({ length: 30 }, (_, index) =>
    driver.write(join(place.project, `size-${index}.js`), `export const size = ${index}\n`),
  )
  const opening = await session.say(RULE, [
    { calls: writes, contextTokens: 20_000 },
    { calls: [driver.shell('seq 1900')], contextTokens: 80_000 },
    { calls: [driver.shell('git add *.js && git commit -qm "Add the sizes"')], contextTokens: 81_000 },
    { text: 'The sizes are in.', contextTokens: 82_000 },
  ])
  for (const request of turnsOf(opening)) expect(occurrences(request, PIN)).toEqual([PIN])
  await session.waitUntilShown(/Run \/compact/)
  expect(session.shown()).toContain(`82k of ${limit}`)
  expect(await tidemark('advisor', 'status')).toMatch(new RegExp(`Context +82k.*${limit}`))

  const [, ...afterRound] = turnsOf(
    await session.say(RETRACTION, [
      { calls: [driver.shell('cat size-1.js')], contextTokens: fullContextTokens },
      { calls: [driver.shell('cat size-2.js')], contextTokens: 9000 },
      { text: 'They are right.', contextTokens: 9500 },
    ]),
  )
  const handed = [NOTE_TITLE, PIN, RULE, RETRACTION]
  expect(afterRound.map((request) => occurrences(request, ...handed))).toEqual([handed, handed])
  expect(session.shown()).not.toContain(PIN)
  await session.quit()

  await tidemark('pin', LATER_PIN)
  const resumed = await openSession(driver, place, { resumes: true })
  await resumed.waitUntilShown(/They are right/)
  const [afterRestart] = turnsOf(
    await resumed.say('Count on.', [
      { calls: [driver.shell('seq 1900')], contextTokens: 10_000 },
      { text: 'That is all.', contextTokens: 30_000 },
    ]),
  )
  expect(occurrences(afterRestart, ...handed, LATER_PIN)).toEqual([...handed, LATER_PIN])
  expect(noteIn(afterRestart)).toBe(noteIn(afterRound[0]))

  await resumed.compact()
  const [afterSecondRound] = turnsOf(
    await resumed.say('Thanks.', [{ text: 'Glad to help.', contextTokens: 8000 }]),
  )
  const said = [NOTE_TITLE, RULE, RETRACTION, 'Count on.', 'Thanks.']
  expect(occurrences(afterSecondRound, ...said)).toEqual(said)
  expect(occurrences(afterSecondRound, PIN, LATER_PIN).sort()).toEqual([PIN, LATER_PIN])
  await resumed.quit()

  const requests = [...session.requests, ...resumed.requests]
  expect(turnsOf(requests)).toHaveLength(10)
  expect(requests.filter(({ text }) => /Tidemark: |Run \/compact/.test(text))).toEqual([])
  await expectTotalsAsServed(driver, place, requests)
  const rounds = await exported(place, 'rounds')
  expect(rounds.toSorted((a, b) => a.roundNumber - b.roundNumber)).toMatchObject([
    { agent, contextBeforeTokens: fullContextTokens, contextAfterTokens: 9000 },
    { agent, contextBeforeTokens: 30_000, contextAfterTokens: 8000 },
  ])
  const report = await tidemark('doctor')
  expect(report).toMatch(/last seen working/)
  expect(report).not.toMatch(/^(?:warn|FAIL).*(?:hook|tidemark\.js)/m)
  return requests
}
