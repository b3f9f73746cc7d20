import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeHandoff } from '@tidemark/contract/handoff-markdown'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { viewHandoff } from '../../src/memory/handoff.ts'
import { contextOf } from '../support/context.ts'
import { DEPLOY, planted, SAID } from '../support/planted.ts'

const sessionId = 'aaaa1111-0000-4000-8000-000000000001'
const view = (context, budgetTokens = 2000) =>
  viewHandoff(context, { agent: 'claude-code', sessionId, budgetTokens })
const markdownOf = (context, budgetTokens?) =>
  writeHandoff(
    sessionId,
    view(context, budgetTokens).entries.filter(({ isChosen }) => isChosen),
  )
const sectionOf = (markdown, title) => markdown.split('\n## ').find((part) => part.startsWith(title)) ?? ''

test('a handoff holds what three rounds dropped, each under its heading', async () => {
  const transcript = planted()
  for (const step of ['one', 'two', 'three', 'four']) transcript.prompt(`Step ${step}.`).reply()
  transcript
    .edit('src/signer.ts')
    .shell('npm test', { exitCode: 1, output: 'FAIL signer.test.ts\nAssertionError: digest differs' })
    .reply('Should the digest cover the headers?')
  const markdown = markdownOf(await contextOf([transcript]))
  const expected = {
    Goal: [SAID.goal],
    "The user's instructions": [SAID.veto, SAID.preference],
    Decisions: [SAID.reason, SAID.rejected],
    Tried: [DEPLOY, SAID.error],
    Files: ['src/signer.ts', 'src/exporter.ts'],
    'Where it stands': ['4f9c2ab', 'AssertionError: digest differs'],
    'Open tasks': [SAID.task],
    'Next step': ['Should the digest cover the headers?'],
  }
  for (const [title, texts] of Object.entries(expected))
    for (const text of texts) expect(sectionOf(markdown, title)).toContain(text)
})

test('a failed build that ran again with no clear result is not called failed', async () => {
  const transcript = planted()
    .shell('npm run build', { exitCode: 2, output: "a.ts(1,1): error TS2307: Cannot find module 'b'" })
    .edit('src/a.ts')
    .shell('npm run build 2>&1 | grep -c warning', { output: '3' })
    .reply()
  const state = sectionOf(markdownOf(await contextOf([transcript])), 'Where it stands')
  expect(state).toContain('`npm run build`, showed no clear result')
  expect(state).not.toContain('TS2307')
})

test('an opening request with a veto in it is still the goal, and is quoted once', async () => {
  const opening = "Review the caching branch, but don't change the lockfile."
  const transcript = new ClaudeTranscript({ sessionId }).prompt(opening).reply()
  for (const step of ['one', 'two', 'three', 'four']) transcript.prompt(`Step ${step}.`).reply()
  const markdown = markdownOf(await contextOf([transcript]))
  expect(sectionOf(markdown, 'Goal')).toContain(opening)
  expect(markdown.split(opening)).toHaveLength(2)
})

test('an early failure that was never solved is listed, however long the session', async () => {
  const transcript = new ClaudeTranscript({ sessionId })
    .prompt('Move the invoices to the new bucket.')
    .shell('rclone sync old: new:', { exitCode: 1, output: 'Error: directory not found' })
  for (let step = 0; step < 60; step++) transcript.prompt(`Step ${step}.`).reply()
  expect(sectionOf(markdownOf(await contextOf([transcript])), 'Tried')).toContain('rclone sync')
})

test('a task in prose is marked as perhaps done, and a mere word of one is no task', async () => {
  const transcript = planted()
    .prompt('How is it going?')
    .reply('The `ledgerExport` migration still needs a rollback script for the staging database cluster.')
    .reply('The combined follow-up tag push sends every missing object to the `mirror` remote in one pack.')
  for (const step of ['one', 'two', 'three']) transcript.prompt(`Step ${step}.`).reply()
  const tasks = sectionOf(markdownOf(await contextOf([transcript])), 'Open tasks')
  expect(tasks).toContain('(Mentioned, and may be done since) The `ledgerExport` migration')
  expect(tasks).not.toContain('mirror')
})

test('a small budget keeps the goal and the next step', async () => {
  const markdown = markdownOf(await contextOf([planted()]), 200)
  expect(markdown.length).toBeLessThanOrEqual(600)
  expect(markdown).toContain(SAID.goal)
  expect(markdown).toContain('## Next step')
})

test('a secret is masked in the handoff and in the /compact line', async () => {
  const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
  const context = await contextOf([planted().prompt(`Always push with ${secret} as the token.`).reply()])
  for (const text of [markdownOf(context), view(context).compactLine]) {
    expect(text).toContain('Always push with')
    expect(text).not.toContain(secret.slice(4, 20))
  }
})

test('the /compact line is one line that names the standing rules', async () => {
  const { compactLine } = view(await contextOf([planted()]))
  expect(compactLine).toMatch(/^\/compact [^\n]+$/)
  expect(compactLine).toContain(SAID.veto)
})

test('the handoff is the same once the transcript is gone', async () => {
  const transcript = planted()
  const context = await contextOf([transcript])
  const before = markdownOf(context)
  rmSync(join(context.scratch.home, transcript.path))
  expect(markdownOf({ ...context, store: await context.scratch.index() })).toBe(before)
})
