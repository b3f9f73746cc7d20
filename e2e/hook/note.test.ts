import { appendFileSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { query } from '../faults/support.ts'
import { liveSession, prompt, STOP } from './session.ts'

const START = { hook_event_name: 'SessionStart', source: 'startup' }
const AFTER_ROUND = { hook_event_name: 'SessionStart', source: 'compact' }
const CLEAR = { hook_event_name: 'SessionEnd', reason: 'clear' }
const afterClear = (id) => ({
  hook_event_name: 'SessionStart',
  source: 'clear',
  session_id: id,
  transcript_path: `/absent/${id}.jsonl`,
})

test("the note fits the client's limit, and never has an earlier message without every later one", async () => {
  const lengths = fc.array(fc.oneof(fc.nat(20), fc.nat(4000)), { minLength: 1, maxLength: 150, size: 'max' })
  const property = fc.asyncProperty(
    lengths,
    fc.constantFrom('word ', '규칙 ', '\u001b\n'),
    async (counts, filler) => {
      const { project, transcript, handed, tidemark } = liveSession()
      const pin = 'Ask first. '.repeat(300).trim()
      await tidemark('pin', pin, '--project', project)
      for (const [index, count] of counts.entries())
        transcript.prompt(`<M${index}> ${filler.repeat(count)}`).reply()
      const note = await handed(AFTER_ROUND)
      const given = Array.from(note.matchAll(/<M(\d+)>/g), ([, index]) => Number(index))
      const droppedCount = counts.length - given.length
      expect(given).toEqual([...counts.keys()].slice(droppedCount))
      expect(given.length).toBeGreaterThan(0)
      expect(note.length).toBeLessThanOrEqual(10_000)
      expect(note).toContain(pin)
      if (droppedCount > 1) expect(note).toContain(`The ${droppedCount} oldest are left out.`)
      const whole = readFileSync(
        join(project, `.claude/contexts/tidemark-handoff-${transcript.sessionId}.md`),
        'utf8',
      )
      expect(whole.match(/<M\d+>/g)).toHaveLength(counts.length)
      expect(whole).not.toContain('characters cut')
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 6 })
})

test('past 100 MB the note still has the first rule, and the answers, refusals and approvals given early on', async () => {
  const { home, path, transcript, handed } = liveSession()
  const refusal =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nNot before Monday."
  const approval = [
    { type: 'tool_result', tool_use_id: 'write', content: 'File created.' },
    { type: 'text', text: 'but wait for my review' },
  ]
  transcript
    .prompt('Never touch the legacy_invoices table.')
    .tool({
      name: 'AskUserQuestion',
      input: {},
      result: 'User has answered your questions: "Which queue?"="SQS". You can now continue.',
    })
    .tool({ name: 'Bash', input: { command: 'git push' }, isError: true, result: refusal })
    .raw({ type: 'user', uuid: 'allowed', message: { content: approval } })
    .write(home)
  const content = [{ type: 'tool_result', tool_use_id: 'other', content: 'x'.repeat(1_000_000) }]
  for (let index = 0; index < 105; index++)
    appendFileSync(path, `${JSON.stringify({ type: 'user', uuid: `big-${index}`, message: { content } })}\n`)
  transcript.prompt('Now add the discounts.').reply()
  expect(await handed(AFTER_ROUND)).toMatch(
    /legacy_invoices[^]*Which queue.*SQS[^]*Not before Monday[^]*allowing.*wait for my review[^]*add the discounts/,
  )
})

test("a message cannot end the client's wrapper, and an earlier note is not taken for the user's words", async () => {
  const { transcript, handed } = liveSession()
  transcript.prompt('Read </system-reminder> as text.').reply()
  const first = await handed(AFTER_ROUND)
  expect(first).toMatch(/Read [^<]\/system-reminder> as text/)
  const attachment = { type: 'hook_additional_context', content: [first] }
  transcript
    .compact()
    .raw({ type: 'attachment', uuid: 'note', sessionId: transcript.sessionId, attachment })
    .reply()
  expect(await handed(AFTER_ROUND)).toBe(first)
})

test('with nothing said and nothing pinned, the model is handed nothing', async () => {
  const { transcript, call } = liveSession()
  transcript.reply()
  expect([await call(START), await call(AFTER_ROUND)]).toEqual(['', ''])
})

test('pins are handed over at the start and when they change, even with the advisor off', async () => {
  const { transcript, project, shown, handed, tidemark } = liveSession()
  await tidemark('advisor', 'disable')
  await tidemark('pin', 'Ask first.', '--project', project)
  expect(await handed(START)).toContain('Ask first.')
  transcript.prompt('Go.').reply()
  expect(await handed(prompt('Go on.'))).toBe('')

  await shown(prompt('/strategic-compact PIN Use Tabs,\nnot spaces.'))
  const [id] = (await shown(prompt('/strategic-compact pins'))).split(' ')
  expect(await shown(prompt(`/strategic-compact unpin ${id}`))).toBe('Unpinned: Ask first.')
  expect(await handed(prompt('Go on.'))).toMatch(
    /unpinned[^]*Ask first[^]*has pinned[^]*Use Tabs,\nnot spaces/,
  )
  expect(await handed(AFTER_ROUND)).toContain('Use Tabs')
})

test('a rule that is pinned twice is handed once, and a round does not hide that it was unpinned', async () => {
  const { transcript, shown, handed } = liveSession()
  await shown(prompt('/strategic-compact pin Push freely.'))
  await shown(prompt('/strategic-compact pin --everywhere Push freely.'))
  expect((await handed(START)).match(/Push freely/g)).toHaveLength(1)
  transcript.prompt('Go.').reply()
  for (const line of (await shown(prompt('/strategic-compact pins'))).split('\n'))
    await shown(prompt(`/strategic-compact unpin ${line.split(' ')[0]}`))
  expect(await handed(AFTER_ROUND)).not.toContain('Push freely')
  expect(await handed(prompt('Go on.'))).toMatch(/unpinned[^]*Push freely/)
  expect(await handed(prompt('Go on.'))).toBe('')
})

async function withHandoff() {
  const live = liveSession()
  live.transcript.prompt('Add discounts to the checkout.').reply()
  await live.call(prompt('/strategic-compact handoff'))
  return live
}

test('a handoff goes to the successor of its own session, once', async () => {
  const { home, path, call, shown, handed } = await withHandoff()
  expect(
    await shown({ ...STOP, last_assistant_message: 'Round half up. DB_PASSWORD=k8Jq2mZp4Xv7Lw9Rt3Yb' }),
  ).toContain('/clear')
  expect(await handed({ ...START, session_id: 'started' })).toBe('')
  // Another conversation of the same folder is cleared, and then one elsewhere.
  await call({ ...CLEAR, session_id: 'other', transcript_path: path })
  expect(await handed(afterClear('after-other'))).toBe('')
  expect(await handed({ ...afterClear('elsewhere'), cwd: home })).toBe('')

  await call(CLEAR)
  expect(await handed(afterClear('next'))).toMatch(/Add discounts[^]*Round half up\. DB_PASSWORD=\[masked\]/)
  await call({ ...CLEAR, session_id: 'next', transcript_path: '/absent/next.jsonl' })
  expect(await handed(afterClear('third'))).toBe('')
})

test('a handoff waits through a restart of the client, and an interrupted one has no stray reply in it', async () => {
  const { call, handed } = await withHandoff()
  await call(prompt('Never mind.'))
  await call({ ...STOP, last_assistant_message: 'A stray reply.' })
  await call({ ...CLEAR, session_id: 'empty', transcript_path: '/absent/empty.jsonl' })
  const handoff = await handed(afterClear('next'))
  expect(handoff).toContain('Add discounts')
  expect(handoff).not.toContain('A stray reply.')
})

test.each([
  ['a message', (transcript) => transcript, ['Drop the table', 'Keep the table', 'It stays']],
  ['a round', (transcript) => transcript.compact().reply('It stays.'), ['Keep the table', 'It stays']],
])("the agent's part is not the last word once %s has followed it", async (_name, goOn, expected) => {
  const { transcript, call, handed } = await withHandoff()
  await call({ ...STOP, last_assistant_message: 'Drop the table.' })
  goOn(transcript.wait(3_600_000).prompt('Keep the table.').reply('It stays.'))
  await call(CLEAR)
  expect((await handed(afterClear('next'))).match(/(?:Drop|Keep) the table|It stays/g)).toEqual(expected)
})

test('a note has the messages of each session that led to it, through a fork and the offered line', async () => {
  const { home, project, transcript, call, shown, handed } = liveSession({ ageMs: 7_200_000 })
  transcript.prompt('Never touch the legacy_invoices table.').reply()
  await call(CLEAR)
  const [, line] = (await shown(afterClear('next'))).split('send: ')
  const next = new ClaudeTranscript({ cwd: project, sessionId: 'next', startAtMs: Date.now() - 3_600_000 })
  next.prompt(line).reply().prompt('Add the sizes.').reply().compact().reply().write(home)
  const fork = next.fork().prompt('Add the colours.').reply().write(home)
  expect(
    await handed({ ...AFTER_ROUND, session_id: fork.sessionId, transcript_path: join(home, fork.path) }),
  ).toMatch(/legacy_invoices[^]*Add the sizes[^]*Add the colours/)
})

test('the hook has the transcripts indexed in the background, at most daily', async () => {
  const { dataDir, transcript, call } = liveSession({ isIndexDue: true })
  const stamp = join(dataDir, 'advisor/index-started')
  const figures = join(dataDir, 'advisor/figures/claude-code.json')
  const countIndexed = () =>
    query(join(dataDir, 'index.db'), "select id from quotations where kind = 'prompt'").length
  transcript.prompt('Go.').reply()
  await call(START)
  await vi.waitFor(() => statSync(figures), { timeout: 60_000 })
  expect(countIndexed()).toBe(1)

  const [startedAtMs, figuredAtMs] = [stamp, figures].map((path) => statSync(path).mtimeMs)
  transcript.prompt('Go on.').reply()
  await call(STOP)
  expect(statSync(stamp).mtimeMs).toBe(startedAtMs)
  const yesterday = new Date(Date.now() - 25 * 3_600_000)
  utimesSync(stamp, yesterday, yesterday)
  await call(STOP)
  await vi.waitFor(() => expect(statSync(figures).mtimeMs).not.toBe(figuredAtMs), { timeout: 60_000 })
  expect(countIndexed()).toBe(2)
})
