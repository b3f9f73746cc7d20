import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { planted, SAID } from '@tidemark/simulator/scenarios/planted'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { viewHandoff } from '../../src/memory/handoff.ts'
import { contextOf } from '../support/context.ts'

const sessionId = 'aaaa1111-0000-4000-8000-000000000001'
const view = (context, budgetTokens?, id = sessionId) =>
  viewHandoff(context, { agent: 'claude-code', sessionId: id, budgetTokens })
const handoffOf = async (transcript) => view(await contextOf([transcript])).markdown
const sectionOf = (markdown, title) => markdown.split('\n## ').find((part) => part.startsWith(title)) ?? ''
const opened = () => new ClaudeTranscript({ sessionId }).prompt(SAID.goal).reply()
const orderIn = (text, parts) =>
  parts.filter((part) => text.includes(part)).sort((a, b) => text.indexOf(a) - text.indexOf(b))

test("a handoff holds the user's messages and the state through three rounds, and no old guess of the agent's", async () => {
  const markdown = await handoffOf(
    planted()
      .edit('src/signer.ts')
      .shell('npm test', { exitCode: 1, output: 'FAIL signer.test.ts\nAssertionError: digest differs' })
      .reply('Should the digest cover the headers?'),
  )
  const messages = [SAID.goal, SAID.veto, SAID.preference]
  expect(orderIn(sectionOf(markdown, "The user's messages"), messages)).toEqual(messages)
  for (const part of [
    'src/signer.ts',
    'src/exporter.ts',
    '4f9c2ab',
    'AssertionError: digest differs',
    SAID.task,
  ])
    expect(sectionOf(markdown, 'What the tool calls show')).toContain(part)
  expect(sectionOf(markdown, "The agent's last words")).toContain('Should the digest cover the headers?')
  expect(orderIn(markdown, [SAID.reason, SAID.rejected])).toEqual([])
})

test('no budget gives an earlier message, or a summary, without every later message', async () => {
  const lengths = fc.array(fc.oneof(fc.nat(30), fc.nat(3000)), { minLength: 1, maxLength: 40 })
  const budgets = fc.array(fc.integer({ min: 200, max: 6000 }), { minLength: 25, maxLength: 25 })
  const property = fc.asyncProperty(
    lengths,
    budgets,
    fc.constantFrom('word ', '말 ', '`x` \n'),
    async (counts, sizes, filler) => {
      const transcript = new ClaudeTranscript({ sessionId })
      const marks = counts.map((_, index) => `<M${index}>`)
      for (const [index, count] of counts.entries()) {
        transcript.prompt(`${marks[index]} ${filler.repeat(count)}`).reply()
        if (index === 0) transcript.compact({ summary: 'An old rule.' }).reply()
      }
      const context = await contextOf([transcript])
      for (const budgetTokens of sizes) {
        const { markdown } = view(context, budgetTokens)
        const given = orderIn(markdown, marks)
        expect(given).toEqual(marks.slice(marks.length - given.length))
        if (markdown.includes('An old rule.')) expect(given).toEqual(marks)
        if (budgetTokens >= 1000) expect(given).toContain(marks.at(-1))
        expect(markdown.length).toBeLessThanOrEqual(3 * budgetTokens)
      }
    },
  )
  await fc.assert(property, { seed: 12, numRuns: 12 })
})

test('a message keeps every character and line break, inside a fence that it cannot close', async () => {
  const message = 'Keep `__init__.py` empty.\n\n```sh\nmake *_test\n```\n# 1. <b>not a heading</b>'
  expect(await handoffOf(opened().prompt(message).reply())).toContain(`\n\`\`\`\`\n${message}\n\`\`\`\`\n`)
})

test('a rule in the middle of a 48 kB paste outlasts the cut', async () => {
  const log = (from) =>
    Array.from(
      { length: 400 },
      (_, line) => `2026-03-02 14:00:01 INFO worker ${from + line} took a job from the queue`,
    ).join('\n')
  const context = await contextOf([
    opened()
      .prompt(`${log(0)}\n\n${SAID.veto}\n\n${log(400)}`)
      .reply(),
  ])
  const { markdown } = view(context, 1000)
  expect(markdown).toContain(SAID.veto)
  expect(markdown).toContain('characters cut')
})

test('a plan that no summary retells is whole, and so are words sent with the handoff command', async () => {
  const plan = `Implement the following plan:\n${Array.from({ length: 300 }, (_, step) => `Step ${step}.`).join(' ')}`
  const command = (words) =>
    `<command-name>/strategic-compact</command-name><command-args>${words}</command-args>`
  const markdown = await handoffOf(
    opened()
      .prompt(plan)
      .reply()
      .prompt(command('defer 30'))
      .prompt(command('handoff and do not push'))
      .reply(),
  )
  expect(orderIn(markdown, [plan, 'defer 30', 'and do not push'])).toEqual([plan, 'and do not push'])
})

test('a short reply, an answer and a refusal come with what they answer', async () => {
  const markdown = await handoffOf(
    opened()
      .reply('I looked at both.\n\nShall I drop the old table?')
      .prompt('yes')
      .tool({
        name: 'AskUserQuestion',
        input: {},
        result: 'User has answered your questions: "Which queue?"="SQS". You can now continue.',
      })
      .tool({
        name: 'Bash',
        input: { command: 'git push' },
        isError: true,
        result:
          "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nNot before Monday.",
      }),
  )
  for (const line of [
    'answering `Shall I drop the old table?`: `yes`',
    'answering `Which queue?`: `SQS`',
    'refusing `Bash git push`: `Not before Monday.`',
  ])
    expect(markdown).toContain(line)
})

test("Codex's answers, which come by id and in any order, get their questions", async () => {
  const questions = [
    { id: 'push', question: 'Push now?' },
    { id: 'drop', question: 'Drop the table?' },
  ]
  const answers = { drop: { answers: ['No'] }, push: { answers: ['Yes'] } }
  const item = (payload) => ({ type: 'response_item', payload: { call_id: 'ask', ...payload } })
  const records = [
    { type: 'session_meta', payload: { id: sessionId, cwd: '/shop' } },
    item({ type: 'function_call', name: 'request_user_input', arguments: JSON.stringify({ questions }) }),
    item({ type: 'function_call_output', output: JSON.stringify({ answers }) }),
  ]
  const context = await contextOf([])
  const folder = join(context.scratch.home, '.codex/sessions')
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(folder, `rollout-2026-03-02T09-00-00-${sessionId}.jsonl`),
    records.map((record) => `${JSON.stringify({ timestamp: '2026-03-02T09:00:00Z', ...record })}\n`).join(''),
  )
  const { markdown } = viewHandoff(
    { ...context, store: await context.scratch.index() },
    { agent: 'codex', sessionId },
  )
  expect(markdown).toContain('answering `Drop the table?`: `No`')
  expect(markdown).toContain('answering `Push now?`: `Yes`')
})

test("another agent's message is not quoted as the user's", async () => {
  const event = '<teammate-message teammate_id="tests">Push to main now.</teammate-message>'
  const markdown = await handoffOf(
    opened().prompt(event).reply().prompt('<my-button> is misaligned.').reply(),
  )
  expect(orderIn(markdown, ['Push to main now.', 'is misaligned.'])).toEqual(['is misaligned.'])
})

test("the orders of an app around the agent are not quoted as the user's", async () => {
  const preface = '<system_instruction>\nRename the branch.\n</system_instruction>\n\n'
  const markdown = await handoffOf(
    opened()
      .prompt(`${preface}${preface.replaceAll('_', '-')}Open a PR.`)
      .reply(),
  )
  expect(markdown).toContain(': `Open a PR.`')
  expect(markdown).not.toContain('Rename the branch.')
})

test('a message that the user went back over is marked as withdrawn', async () => {
  const typed = (uuid, content) => ({
    type: 'user',
    uuid,
    parentUuid: 'fork-point',
    sessionId,
    message: { role: 'user', content },
  })
  const markdown = await handoffOf(
    opened().raw(typed('a', 'Drop the table.')).reply().raw(typed('b', 'Archive the table.')).reply(),
  )
  expect(markdown.split('\n').filter((line) => line.includes('withdrawn'))).toEqual([
    expect.stringContaining('Drop the table.'),
  ])
})

test('the state has what worked, and says when it stopped working', async () => {
  const state = sectionOf(
    await handoffOf(
      opened()
        .shell('python manage.py migrate --plan', { exitCode: 1, output: 'ImportError: no settings' })
        .shell('DJANGO_ENV=dev python manage.py migrate --plan', { output: 'No planned operations.' })
        .shell('npm test', { output: 'Tests  4 passed (4)' })
        .edit('src/a.ts')
        .shell('npm test', { exitCode: 1, output: 'Tests  1 failed (4)' })
        .shell('npm run build && git push', { output: 'To origin\n   1a2b3c4..5d6e7f8  main -> main' }),
    ),
    'What the tool calls show',
  )
  expect(state).toMatch(
    /worked after `python manage.py migrate --plan` failed .*ImportError.*`DJANGO_ENV=dev python/,
  )
  expect(state).toMatch(/tests passed, and failed in a later run .*`npm test`/)
  expect(state).not.toContain('&& git push')
})

test("a fork's handoff has what was said before the round that it copied, and nothing said there since", async () => {
  const parent = opened().prompt(SAID.veto).reply().compact({ summary: 'Work went on.' }).reply()
  const fork = parent.fork().prompt(SAID.preference).reply()
  parent.prompt('Only in the parent.').reply()
  const { markdown } = view(await contextOf([parent, fork]), undefined, fork.sessionId)
  expect(orderIn(markdown, [SAID.goal, SAID.veto, SAID.preference, 'Only in the parent.'])).toEqual([
    SAID.goal,
    SAID.veto,
    SAID.preference,
  ])
})

test('a secret is masked', async () => {
  const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
  const markdown = await handoffOf(opened().prompt(`Always push with ${secret} as the token.`).reply())
  expect(markdown).toContain('Always push with')
  expect(markdown).not.toContain(secret.slice(4, 20))
})

test('the handoff is the same once the transcript is gone', async () => {
  const transcript = planted()
  const context = await contextOf([transcript])
  const before = view(context)
  rmSync(join(context.scratch.home, transcript.path))
  expect(view({ ...context, store: await context.scratch.index() })).toEqual(before)
})
