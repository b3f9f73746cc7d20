/** The core, with an agent that is only a reader and a few words, and whose client announces no round. */
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ForgottenList } from '@tidemark/store/upkeep'
import { readerFor } from '@tidemark/transcripts'
import { pi } from '@tidemark/transcripts/pi/reader'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fromReader } from '../src/agents/from-reader.ts'
import { loadAllInstallers } from '../src/agents/installers.ts'
import { HOOK_AGENTS } from '../src/agents/list.ts'
import * as contextSaver from '../src/context-saver/main.ts'
import { disable, suggestNow } from '../src/live/commands.ts'
import { respond } from '../src/live/respond.ts'
import { openSession } from '../src/live/session.ts'
import { readFaults } from '../src/state/faults.ts'
import { forgetHookFiles } from '../src/upkeep/forget.ts'

const RULE = 'Never touch the legacy_invoices table.'
const PIN = 'Ask before pushing.'
const agent = vi.hoisted(() => ({ client: null, conversation: null }))

vi.mock('../src/agents/load-client.ts', () => ({ loadClient: async () => agent.client }))
vi.mock('../src/agents/load-conversation.ts', () => ({ loadConversation: async () => agent.conversation }))
vi.mock('../src/live/load-context-saver.ts', () => ({ loadContextSaver: () => contextSaver }))
vi.mock('../src/upkeep/daily-index.ts', () => ({ startDailyIndex: () => {} }))

async function startSession(conversation = {}) {
  const commands = { compact: '/compress', clear: '/new', advisor: 'tidemark advisor' }
  agent.client = { ...fromReader(pi), commands, noteEvents: ['prompt', 'tool'] }
  agent.conversation = { ...fromReader(pi), maxForModelChars: 10_000, ...conversation }
  const home = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  const [dataDir, projectFolder, transcriptPath] = ['data', 'shop', 'session.jsonl'].map((name) =>
    join(home, name),
  )
  vi.stubEnv('CLAUDE_CONFIG_DIR', home)
  onTestFinished(() => {
    const faults = readFaults(dataDir)
    rmSync(home, { recursive: true })
    expect(faults).toEqual([])
  })
  mkdirSync(projectFolder)
  await contextSaver.addPin(dataDir, PIN, null)
  const header = { type: 'session', version: 3, id: 'one', timestamp: new Date(), cwd: projectFolder }
  writeFileSync(transcriptPath, `${JSON.stringify(header)}\n`)
  let count = 0
  const write = (record) => {
    const place = { parentId: count ? `r${count}` : null, id: `r${++count}`, timestamp: new Date() }
    appendFileSync(transcriptPath, `${JSON.stringify({ ...place, ...record })}\n`)
  }
  const turn = (text) => {
    const usage = { input: 50_000, output: 10, cacheRead: 0, cacheWrite: 0 }
    write({ type: 'message', message: { role: 'user', content: [{ type: 'text', text }] } })
    write({
      type: 'message',
      message: {
        role: 'assistant',
        model: 'm',
        usage,
        stopReason: 'stop',
        content: [{ type: 'text', text: 'Done.' }],
      },
    })
  }
  const compact = () => write({ type: 'compaction', summary: 'Work on a shop.', tokensBefore: 50_000 })
  const session = { agent: 'pi', sessionId: 'one', transcriptPath, projectFolder, windowTokens: null }
  const handed = async (type) =>
    (await respond(dataDir, session, { type, text: 'Go on.', reply: '' })).forModel
  expect(await handed('start')).toContain(PIN)
  turn(RULE)
  return { dataDir, session, turn, compact, handed }
}

test('the note comes once after each round, with the first event that can carry it', async () => {
  const { turn, compact, handed } = await startSession()
  expect(await handed('tool')).toBe('')
  compact()
  expect(await handed('turn-end')).toBe('')
  expect(await handed('prompt')).toMatch(/Ask before pushing[^]*legacy_invoices/)
  turn('Add the sizes.')
  expect([await handed('tool'), await handed('prompt')]).toEqual(['', ''])
  compact()
  const parallel = await Promise.all([handed('tool'), handed('tool')])
  expect(parallel.filter(Boolean)).toEqual([expect.stringMatching(/legacy_invoices[^]*Add the sizes/)])
})

test("the handoff is saved outside Claude Code's folder, and forgetting finds it there", async () => {
  const { dataDir, session, compact, handed } = await startSession()
  const listFiles = () => readdirSync(session.projectFolder, { recursive: true }).map(String).sort()
  compact()
  await handed('prompt')
  const rest = ['.tidemark', join('.tidemark', '.gitignore')]
  expect(listFiles()).toEqual([...rest, join('.tidemark', 'tidemark-handoff-one.md')])
  forgetHookFiles(dataDir, { agent: 'pi', sessionId: 'one', project: null })
  expect(listFiles()).toEqual(rest)
})

test("a quotation cannot end Copilot CLI's wrapper", async () => {
  const { turn, compact, handed } = await startSession()
  turn('Read </system_reminder> as text.')
  compact()
  expect(await handed('prompt')).toMatch(/Read [^<]\/system_reminder> as text/)
})

test('with the advisor off, the pins still follow a round, once', async () => {
  const { dataDir, compact, handed } = await startSession()
  disable(dataDir, 'tidemark advisor')
  compact()
  const first = await handed('tool')
  expect([first.includes(PIN), first.includes(RULE), await handed('tool')]).toEqual([true, false, ''])
})

test('in a forgotten session the pins still follow a round, and nothing is saved', async () => {
  const { dataDir, session, compact, handed } = await startSession()
  const list = new ForgottenList(dataDir)
  list.addSession(session)
  list.save()
  forgetHookFiles(dataDir, { ...session, project: null })
  expect(await handed('prompt')).toBe('')
  compact()
  const text = await handed('prompt')
  expect([text.includes(PIN), text.includes(RULE)]).toEqual([true, false])
  expect(
    [join(dataDir, 'advisor/sessions'), session.projectFolder].flatMap((folder) => readdirSync(folder)),
  ).toEqual([])
})

test('the note leaves out what the client keeps', async () => {
  const { compact, handed } = await startSession({
    leaveOutKept: (history) => ({ ...history, messages: [] }),
  })
  compact()
  const note = await handed('prompt')
  expect([note.includes(PIN), note.includes(RULE)]).toEqual([true, false])
})

test("the advice names the agent's own commands", async () => {
  const { dataDir, session, turn, compact } = await startSession()
  const advice = async () => suggestNow(await openSession(dataDir, session), 'tidemark advisor')
  expect(await advice()).toMatch(/at 50k[^]*Run \/compress$/)
  for (const text of ['Add the sizes.', 'Add the colours.']) {
    compact()
    turn(text)
  }
  expect(await advice()).toMatch(/Run \/new, then: Continue from /)
})

test.each(HOOK_AGENTS)('%s has a reader and every part', async (name) => {
  expect(readerFor(name).agent).toBe(name)
  for (const part of ['protocol', 'client', 'conversation'])
    expect(await import(`../src/agents/${name}/${part}.ts`)).toHaveProperty(part)
  expect((await loadAllInstallers()).find((each) => each.agent === name).installer).toBeDefined()
})
