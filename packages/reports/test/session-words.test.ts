import { describeDropped, describeSequel } from '@tidemark/contract/words/session'
import { ClaudeTranscript } from '@tidemark/simulator'
import { DEPLOY, planted, SAID } from '@tidemark/simulator/scenarios/planted'
import { expect, test } from 'vitest'
import { viewSession } from '../src/session/session.ts'
import { contextOf } from './support/context.ts'

const view = async (transcript: ClaudeTranscript) =>
  viewSession(await contextOf([transcript]), { agent: 'claude-code', sessionId: transcript.sessionId })

test('a round says what it dropped and what was done twice', async () => {
  const { headline, lanes } = await view(planted())
  expect(headline).toMatch(/^Compacted 3 times, for ~\$[\d.]+\. Some of your words were dropped\.$/)
  const [{ check }] = lanes[0].rounds
  expect(describeDropped(check, false)).toBe('No longer in the context: words from ~1 of your 3 messages.')
  expect(describeSequel(check, true)).toBe('Afterwards: no dropped failure repeated, 1 file re-read.')
  expect(describeSequel(check, false)).toBe('No request followed it.')
})

test('a failure that the summary dropped and that came back is in the headline', async () => {
  const failure = { exitCode: 1, output: SAID.error }
  const { headline } = await view(
    new ClaudeTranscript()
      .prompt(SAID.goal)
      .shell(DEPLOY, failure)
      .compact({ summary: SAID.goal })
      .shell(DEPLOY, failure)
      .reply(),
  )
  expect(headline).toMatch(/^Compacted once, .* Afterwards 1 failure came back\.$/)
})

test('with nothing found missing, the headline says what was checked', async () => {
  const { headline } = await view(
    new ClaudeTranscript().prompt(SAID.goal).reply().compact({ summary: SAID.goal }).reply(),
  )
  expect(headline).toMatch(/ A check of your words found none missing\.$/)
})

test('a summary that cannot be read clears neither messages nor failures', async () => {
  const { lanes } = await view(planted())
  const check = { ...lanes[0].rounds[0].check, isReadable: false }
  expect(describeDropped(check, false)).toContain('unknown')
  expect(describeSequel(check, true)).toBe('Afterwards: 1 file re-read.')
})
