import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { ORIGINAL, STORY, WORDS } from '@tidemark/simulator/agents/story'
import { sessionIdIn } from '@tidemark/simulator/agents/writer'
import { expect, test } from 'vitest'
import { skipDailyIndex } from '../hook/session.ts'
import { filesUnder } from '../support/files-under.ts'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { BIN } from '../support/tidemark.ts'
import {
  answer,
  dataOf,
  deleteBackups,
  deleteIndex,
  deleteSources,
  exported,
  flagsOf,
  holding,
  indexOf,
  run,
  runWithRoom,
  SOON,
  simulated,
} from './support.ts'

/** The search stores a word without the start that it shares with its neighbour, so the tests look for its end. */
const [WORD, TAIL] = ['zqxwombatquilt', 'wombatquilt']

const tellOf = (word, options) =>
  new ClaudeTranscript(options)
    .prompt(`Never rename the ${word} module.`)
    .title(`Mending ${word}`)
    .read(`src/${word}.ts`)
    .shell(`npm test -- ${word}`, { exitCode: 1, output: `Error: ${word} is not defined` })
    .subagent((lane) => lane.shell(`grep ${word} .`).reply(`Found ${word}.`))
    .compact({ summary: `1. Primary Request and Intent:\n   Mend ${word}.`, focus: `keep ${word}` })
    .reply(`I chose ${word} because it is small.`)

const secret = (options = {}) => tellOf(WORD, { seed: 1, ...options })
const other = (options = {}) => tellOf('medlar', { seed: 2, ...options })

const idsOf = async (home) => (await exported(home, 'sessions')).map(({ sessionId }) => sessionId).sort()

function rebuild(home) {
  deleteIndex(home)
  deleteBackups(home)
  return answer(home, 'index')
}

test('it leaves no byte of the session, also under a running server, and never indexes it again', async () => {
  const [gone, kept] = [secret(), other()]
  kept.titleOf(gone, `All about ${WORD}`)
  const home = homeWith(gone, kept)
  await answer(home, 'index')
  const server = await serveUntilEnd(home, flagsOf(home))
  await server.indexed()
  gone.prompt(`Always spell ${WORD} so.`).reply().write(home)
  await expect.poll(() => holding(home, `spell ${WORD}`), SOON).toContain('index.db-wal')
  expect(holding(home, TAIL)).toEqual([
    expect.stringMatching(/^index.db$|backups/),
    expect.any(String),
    expect.any(String),
  ])
  expect((await server.get(`/api/internal/search?q=${WORD}`)).total).toBeGreaterThan(0)

  const stdout = await answer(home, 'forget', gone.sessionId.slice(0, 8).toUpperCase(), '--yes')
  expect(stdout).toContain(join(home, gone.path))
  expect(holding(home, TAIL, gone.sessionId)).toEqual([])
  expect(await server.get('/api/v1/totals')).toMatchObject(kept.truth().totals)
  expect((await server.get(`/api/internal/search?q=${WORD}`)).total).toBe(0)
  expect((await server.get('/api/internal/search?q=medlar')).total).toBeGreaterThan(0)

  gone.subagent((lane) => lane.reply(WORD)).write(home)
  copyFileSync(join(home, gone.path), join(home, gone.path.replace('.jsonl', ' (1).jsonl')))
  kept.reply().write(home)
  await expect.poll(() => server.get('/api/v1/totals'), SOON).toMatchObject(kept.truth().totals)
  expect((await run(home, 'index')).stderr).toBe('')
  await server.stop()
  expect(holding(home, TAIL, gone.sessionId)).toEqual([])

  await rebuild(home)
  expect(await idsOf(home)).toEqual([kept.sessionId])
  expect(holding(home, TAIL, gone.sessionId)).toEqual([])
})

test('a project goes with its name, its later sessions and their subagents; deleting the list undoes it', async () => {
  const cwd = `/home/demo/${WORD}`
  const [first, kept] = [secret({ cwd }), other()]
  const home = homeWith(first, secret({ cwd, seed: 3 }), kept)
  writeFileSync(join(home, first.path, '../empty.jsonl'), '')
  expect(await answer(home, 'forget', '--project', WORD.toUpperCase(), '--yes')).toContain('(2 sessions)')
  expect(holding(home, TAIL)).toEqual([])

  const later = secret({ cwd, seed: 4 }).write(home)
  rmSync(join(home, later.path))
  await answer(home, 'index')
  writeFileSync(join(home, later.path), later.files().find(({ path }) => path === later.path).text)
  secret({ cwd, seed: 5 }).write(home)
  expect(await idsOf(home)).toEqual([kept.sessionId])
  expect(holding(home, TAIL)).toEqual([])

  rmSync(join(dataOf(home), 'forgotten.json'))
  expect(await idsOf(home)).toHaveLength(5)
})

test("the hook's state, notes, faults and saved handoff go too", async () => {
  const home = homeWith()
  const cwd = join(home, 'orchard')
  mkdirSync(cwd)
  const [gone, kept] = [secret({ cwd }), other({ cwd }).write(home)]
  gone.prompt(`Never delete the ${WORD} folder.`).reply().write(home)
  const callHook = ({ sessionId, path }) => {
    const session = { session_id: sessionId, transcript_path: join(home, path), cwd }
    for (const event of [
      { hook_event_name: 'Stop' },
      { hook_event_name: 'UserPromptSubmit', prompt: '/strategic-compact dismiss' },
      { hook_event_name: 'PreCompact' },
      { hook_event_name: 'UserPromptSubmit', prompt: '/strategic-compact handoff' },
      { hook_event_name: 'Stop', last_assistant_message: sessionId === gone.sessionId ? TAIL : 'Done.' },
      { hook_event_name: 'Stop', transcript_path: join(home, 'absent.jsonl') },
    ]) {
      const input = JSON.stringify({ ...session, ...event })
      execFileSync(process.execPath, [BIN, 'hook', ...flagsOf(home)], { input, env: { HOME: home } })
    }
  }
  skipDailyIndex(dataOf(home))
  for (const each of [gone, kept]) callHook(each)
  const tracesOf = ({ sessionId }) =>
    filesUnder(join(dataOf(home), 'advisor'))
      .filter((path) => path.includes(sessionId) || readFileSync(path).includes(sessionId))
      .map((path) => relative(join(dataOf(home), 'advisor'), path).split(/[\\/]/)[0])
  const keptTraces = tracesOf(kept)
  expect(new Set(tracesOf(gone))).toEqual(new Set(['faults.jsonl', 'notes', 'sessions']))
  expect(holding(home, TAIL)).not.toEqual([])

  const handoffs = () => filesUnder(cwd).filter((path) => path.endsWith('.md'))
  expect(handoffs()).toHaveLength(2)

  await answer(home, 'forget', gone.sessionId, '--yes')
  expect([tracesOf(gone), holding(home, TAIL), tracesOf(kept)]).toEqual([[], [], keptTraces])
  expect(handoffs()).toEqual([expect.stringContaining(kept.sessionId)])

  callHook(gone)
  expect([tracesOf(gone), holding(home, TAIL)]).toEqual([[], []])
  await answer(home, 'forget', '--project', cwd, '--yes')
  const later = other({ cwd, sessionId: 'later' }).write(home)
  callHook(later)
  expect(tracesOf(later)).toEqual([])
})

test.each(['', ' ', '.jsonl'])('%j, as an unset variable leaves it, names no session', async (typed) => {
  const home = homeWith(other())
  expect((await run(home, 'forget', typed, '--yes')).code).not.toBe(0)
  expect(await idsOf(home)).toHaveLength(1)
})

test('a fork is named, and then owns what it inherited', async () => {
  const gone = secret()
  const fork = gone.fork().prompt('Go on').reply()
  const home = homeWith(gone, fork)
  await answer(home, 'index')
  deleteSources(home)
  const stdout = await answer(home, 'forget', gone.sessionId, '--yes')
  expect(stdout).toContain(fork.sessionId)
  expect(stdout).not.toContain('.jsonl')
  expect(await exported(home, 'totals')).toMatchObject(fork.truth().totals)
  await answer(home, 'forget', fork.sessionId, '--yes')
  expect(holding(home, TAIL)).toEqual([])
})

test("every agent's sessions can be forgotten, and their neighbours stay", async () => {
  const home = homeWith()
  const steps = STORY.map((step) => ({
    ...step,
    id: `own-${step.id}`,
    atMs: step.atMs + 1,
    ...(step.text === WORDS.firstPrompt && { text: WORD }),
  }))
  const sessionId = '02b00000-0000-7000-8000-000000000009'
  const writers = WRITERS.filter((writer, index) => WRITERS[index - 1]?.agent !== writer.agent)
  for (const writer of writers) writeSession(writer, home, ORIGINAL)
  const before = await exported(home, 'sessions')
  for (const writer of writers) writeSession(writer, home, { sessionId, steps })
  expect(await idsOf(home)).toHaveLength(14)
  for (const writer of writers)
    await answer(home, 'forget', sessionIdIn(writer, sessionId), '--agent', writer.agent, '--yes')
  expect(holding(home, TAIL)).toEqual([])
  expect(await exported(home, 'sessions')).toEqual(before)
  await rebuild(home)
  expect(await exported(home, 'sessions')).toEqual(before)
})

test.skipIf(process.platform === 'win32')(
  'on a full disk it says whether it has begun, and the next command does as it said',
  async () => {
    const { home, totals } = simulated(1, 20)
    const gone = secret({ seed: 77 }).write(home)
    await answer(home, 'index')
    const forgetWith = (bytes) => runWithRoom(home, bytes, 'forget', gone.sessionId, '--yes')

    const refused = await forgetWith(0)
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining('disk is full')])
    expect(refused.stderr).not.toContain('has begun')
    expect(await idsOf(home)).toContain(gone.sessionId)

    const begun = await forgetWith(statSync(indexOf(home)).size / 2)
    expect([begun.code, begun.stderr]).toEqual([
      1,
      expect.stringMatching(
        /has begun and is not finished: the next command .* erases the rest.*disk is full/,
      ),
    ])
    expect(await exported(home, 'totals')).toMatchObject(totals)
    expect(holding(home, TAIL)).toEqual([])
  },
)

test('it erases nothing when in doubt, and indexes nothing when its list is unreadable', async () => {
  const [first, second] = [secret({ cwd: '/a/app' }), other({ cwd: '/b/app' })]
  const home = homeWith(first, second)
  const refusals = await Promise.all(
    [
      [],
      [first.sessionId, '--project', 'app', '--yes'],
      [first.sessionId],
      ['--project', 'app', '--yes'],
      ['zzz', '--yes'],
    ].map(async (args) => {
      const { code, stderr } = await run(home, 'forget', ...args)
      return `${code} ${/error: .*/.exec(stderr)?.[0]}`
    }),
  )
  const expected = [/^2 .*either/, /^2 .*either/, /^2 .*--yes/, /^2 .*fits 2 projects/, /^1 .*No session/]
  expect(refusals).toEqual(expected.map((pattern) => expect.stringMatching(pattern)))
  const list = join(dataOf(home), 'forgotten.json')
  expect([await idsOf(home), existsSync(list)]).toEqual([[first.sessionId, second.sessionId].sort(), false])

  writeFileSync(list, '{"version": 1, "sa')
  expect(await run(home, 'index')).toMatchObject({ code: 1, stderr: expect.stringContaining('is damaged') })
})
