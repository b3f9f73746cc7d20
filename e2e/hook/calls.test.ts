import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BIN } from '../support/tidemark.ts'
import { EDIT, HOOK, liveSession, prompt, put, STOP, workToCommit } from './session.ts'

const STATUS = prompt('/strategic-compact status')
const HOUR_MS = 3_600_000

test('parallel calls lose no count', async () => {
  const { transcript, call, shown } = liveSession()
  transcript.prompt('Add a size to each product.')
  // Each starts while the ones before it are still reading and saving.
  await Promise.all(
    Array.from({ length: 10 }, (_, index) => {
      transcript.edit(`size-${index}.ts`).read(`size-${index}.ts`).search('size')
      return call(EDIT)
    }),
  )
  expect(await shown(STATUS)).toMatch(/ 18 of \d+[^]*10 edits, 10 reads, 0 commands, 10 searches/)
})

test('of parallel calls one gives the overflow warning, which neither approves nor denies', async () => {
  const { transcript, call } = liveSession()
  transcript.prompt('Go.').edit('cart.ts', { contextTokens: 160_000 })
  const outputs = await Promise.all(Array.from({ length: 6 }, () => call(EDIT)))
  expect(outputs.filter(Boolean).map((output) => JSON.parse(output))).toEqual([
    { systemMessage: expect.stringMatching(/forced compaction[^]*160k/) },
  ])
})

test('between peeks the warning still comes at the first call near the limit', async () => {
  const { transcript, shown } = liveSession()
  transcript.prompt('Go.')
  // It is due at 92% of 167k.
  for (const contextTokens of [30_000, 100_000, 153_000]) {
    transcript.edit('cart.ts', { contextTokens })
    expect(await shown(EDIT)).toBe('')
  }
  transcript.edit('cart.ts', { contextTokens: 154_000 })
  transcript.raw({ type: 'user', toolUseResult: { usage: { input_tokens: 5 } } })
  expect(await shown(EDIT)).toMatch(/forced compaction[^]*154k/)
})

test('a change of settings, or a command, takes effect at the next tool call', async () => {
  const { project, transcript, shown } = liveSession()
  transcript.prompt('Go.').edit('cart.ts', { contextTokens: 95_000 })
  expect(await shown(EDIT)).toBe('')
  put(join(project, '.claude/settings.local.json'), { autoCompactWindow: 130_000 })
  expect(await shown(EDIT)).toContain('~97')

  const other = liveSession()
  other.transcript.prompt('Go.').edit('cart.ts', { contextTokens: 160_000 })
  await other.tidemark('advisor', 'disable')
  expect(await other.shown(EDIT)).toBe('')
  await other.tidemark('advisor', 'enable')
  expect(await other.shown(EDIT)).toContain('forced compaction')
})

test('it has nothing to say before a tool call, to a subagent, or at an event it does not know', async () => {
  const { transcript, call, shown } = liveSession()
  transcript.prompt('Go.').edit('cart.ts', { contextTokens: 160_000 })
  for (const name of ['PreToolUse', 'PermissionRequest', 'SomethingNew'])
    expect(await call({ ...EDIT, hook_event_name: name })).toBe('')
  for (const event of [EDIT, { hook_event_name: 'PreCompact' }])
    expect(await call({ ...event, agent_id: 'a1' })).toBe('')
  expect(await shown(EDIT)).toContain('forced compaction')
})

test('a routine call loads no SQLite or prices, and after a tool not even Zod or the advisor', async () => {
  const { home, transcript, call } = liveSession()
  const [spy, advisor] = [join(home, 'spy.cjs'), join(HOOK, '../advisor.cjs')]
  put(spy, "process.on('exit', () => console.log(JSON.stringify(Object.keys(require.cache).slice(1))))")
  const loadedAt = async (event) => JSON.parse(await call(event, ['--require', spy, HOOK]))
  transcript.prompt('Go.').edit('cart.ts')
  expect(await loadedAt(EDIT)).toEqual([HOOK, advisor])
  transcript.shell('npm test')
  expect(await loadedAt(EDIT)).toEqual([HOOK])
  transcript.reply()
  expect(await loadedAt(STOP)).toEqual([HOOK, advisor])

  const bundle = readFileSync(HOOK, 'utf8') + readFileSync(advisor, 'utf8')
  const modules = Array.from(bundle.matchAll(/(?:require|import)\(["`]([^"`]+)["`]\)/g), ([, name]) => name)
  expect(modules).toContain('node:fs')
  expect(modules.filter((name) => !isBuiltin(name) || name === 'node:sqlite')).toEqual([])
  // The rest of the build has each of these, so their absence here means something.
  const folder = join(HOOK, '..')
  const chunks = readdirSync(folder).filter((name) => /^(?:main|.*-.*)\.cjs$/.test(name))
  const rest = chunks.map((name) => readFileSync(join(folder, name), 'utf8')).join('')
  for (const mark of ['drizzle:', 'gpt-5'])
    expect([mark, rest.includes(mark), bundle.includes(mark)]).toEqual([mark, true, false])
  expect([HOOK, advisor].map((path) => readFileSync(path, 'utf8').includes('ZodError'))).toEqual([
    false,
    true,
  ])
})

test('after a round that the transcript does not show yet, the old context earns no warning', async () => {
  const { transcript, call, shown } = liveSession({ ageMs: HOUR_MS / 60 })
  transcript.prompt('Go.').edit('cart.ts', { contextTokens: 165_000 })
  await call({ hook_event_name: 'SessionStart', source: 'compact' })
  expect(await shown(EDIT)).toBe('')
  expect(await shown(STATUS)).toMatch(/ 0 of 50[^]*1 compaction so far/)
  transcript.compact().edit('cart.ts')
  expect(await shown(STATUS)).toMatch(/ 1 of 50[^]*1 compaction so far/)
})

test.for([
  ['a prompt', prompt('Go on.')],
  ['a resumed session', { hook_event_name: 'SessionStart', source: 'resume' }],
] as const)('%s after the cache has expired gets one warning, with the handoff', async ([, event]) => {
  const { project, transcript, call, shown } = liveSession({ ageMs: 2 * HOUR_MS })
  transcript
    .prompt('Add discounts to the checkout.')
    .reply()
    .edit('cart.ts')
    .reply({ contextTokens: 130_000 })
  const { systemMessage, ...rest } = JSON.parse(await call(event))
  expect(rest).toEqual({})
  expect(systemMessage).toMatch(/cold.*130k.*fresh session/)
  const [path] = /\.claude\S+\.md/.exec(systemMessage)
  expect(readFileSync(join(project, path), 'utf8')).toContain('Add discounts to the checkout.')
  expect(await shown(prompt('Go on.'))).toBe('')
})

test('the saved context is offered after /clear: once, and only in that project', async () => {
  const { home, transcript, call, shown } = liveSession()
  transcript.prompt('Add discounts to the checkout.').reply()
  const [end, start] = [
    { hook_event_name: 'SessionEnd', reason: 'clear' },
    { hook_event_name: 'SessionStart', source: 'clear', session_id: 'next' },
  ]
  expect(await call(end)).toBe('')
  expect(await shown({ ...start, cwd: home })).toBe('')
  expect(await shown(start)).toMatch(new RegExp(`Continue from .*${transcript.sessionId}\\.md`))
  expect(await shown(start)).toBe('')
})

test('the config can make the message one line, and do without the file', async () => {
  const { project, transcript, shown } = liveSession()
  workToCommit(transcript)
  const block = { style: 'minimal', integrate_context_saver: false }
  put(join(project, '.claude/settings.json'), { skills: { 'strategic-compact': block } })
  expect(await shown(STOP)).toMatch(/^Tidemark: [^\n]*commit[^\n]*\/compact[^\n]*$/)
  expect(existsSync(join(project, '.claude/contexts'))).toBe(false)
})

test.for([['dismiss'], ['disable'], ['defer', '20m']])(
  '"advisor %s" in a terminal silences the hook until "enable"',
  async (order) => {
    const { transcript, call, shown, tidemark } = liveSession()
    workToCommit(transcript)
    await call(EDIT)
    const give = (...args) => tidemark('advisor', ...args, '--session', transcript.sessionId.slice(0, 6))
    expect(await give(...order)).toMatchObject({ code: 0, stderr: '' })
    expect(await shown(STOP)).toBe('')
    await give('enable')
    expect(await shown(STOP)).toMatch(/commit[^]*90k/)
  },
)

test('a wrong subcommand gets the right ones, and a prompt that only mentions the command goes through', async () => {
  const { transcript, call, shown, tidemark } = liveSession()
  transcript.prompt('Go.').reply()
  expect(await shown(prompt('/strategic-compact later'))).toContain('defer boundary')
  expect(await shown(prompt('/strategic-compact defer -5'))).toContain('Give minutes')
  expect(await shown(prompt('/strategic-compact  DEFER Boundary '))).toContain('until the next boundary')
  for (const words of ['What does /strategic-compact do?', '/strategic-compactor'])
    expect(await call(prompt(words))).toBe('')
  expect((await tidemark('advisor', 'defer', 'soon')).code).toBe(2)
  expect(await tidemark('advisor', 'status', '--session', 'zzz')).toMatchObject({ code: 1, stdout: '' })
})

test('the status line shows the context, the rounds, the cache and the advice', async () => {
  const { transcript, call } = liveSession()
  const line = (fields = {}) => call(fields, [BIN, 'statusline'])
  expect(await line()).toMatch(/^context .* · 0 compactions/)

  transcript.prompt('Hello.').reply().compact({ trigger: 'manual' })
  workToCommit(transcript)
  const context_window = { context_window_size: 200_000, total_input_tokens: 100_200, current_usage: {} }
  const cacheFor = (seconds) => ({ expires_at: Math.round(Date.now() / 1000) + seconds })
  expect(await line({ context_window, prompt_cache: cacheFor(3595) })).toBe(
    'context 100k of ~167k (60%) · 1 compaction · cache cold in 60m · compact now\n',
  )
  expect(await line({ prompt_cache: cacheFor(-5) })).toMatch(/^context 90(\.0)?k .* cache cold · /)
})

test("a new session clears away old sessions' state, and keeps recent ones", async () => {
  const { dataDir, call } = liveSession()
  const folder = join(dataDir, 'advisor/sessions')
  for (const days of [13, 15]) {
    put(join(folder, `${days}/state.json`), {})
    const then = new Date(Date.now() - days * 24 * HOUR_MS)
    utimesSync(join(folder, String(days)), then, then)
  }
  await call({ hook_event_name: 'SessionStart', source: 'startup' })
  expect(readdirSync(folder)).toEqual(['13'])
})
