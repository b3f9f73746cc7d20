import { appendFileSync, chmodSync, copyFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BIN } from '../support/tidemark.ts'
import { EDIT, HOOK, liveSession, prompt, put, STOP, workToCommit } from './session.ts'

test('bad input is met with silence, and doctor gives each cause', async () => {
  const { send, inputOf, tidemark } = liveSession()
  const inputs = ['', 'hello', '[]', '{"session_id":', Uint8Array.of(0xff, 0, 0xfe), '{}', inputOf({})]
  for (const input of inputs) expect(await send(input)).toBe('')
  expect(await send('', [BIN, 'statusline'])).toBe('')
  expect(await send('', [BIN, 'hook', '--no-such-flag'])).toBe('')

  const { stdout, code } = await tidemark('doctor')
  expect(stdout).toMatch(/7 times.*The input is not a JSON object/)
  expect(stdout).toMatch(/1 time,.*The input has no session_id/)
  expect(stdout).toMatch(/1 time,.*The input has no hook_event_name/)
  expect(code).toBe(0)
})

test('a missing transcript is a fault, except before the client has written it', async () => {
  const { send, inputOf, tidemark, path } = liveSession()
  for (const event of [{ hook_event_name: 'SessionStart', source: 'startup' }, prompt('Hello.')])
    expect(await send(inputOf(event))).toBe('')
  expect((await tidemark('doctor')).stdout).not.toContain('fault ')

  for (const event of [EDIT, STOP, { hook_event_name: 'PreCompact' }])
    expect(await send(inputOf(event))).toBe('')
  const { stdout } = await tidemark('doctor')
  expect(stdout).toContain(`The transcript ${path} does not exist.`)
  expect(stdout).toContain('3 times')
})

test('with a read-only data folder it is silent, and doctor still finds the cause', async () => {
  const { home, dataDir, transcript, send, inputOf, tidemark } = liveSession({ isIndexDue: true })
  workToCommit(transcript)
  transcript.write(home)
  put(join(dataDir, 'config.json'), {})
  for (const name of ['hook.cjs', 'advisor.cjs']) copyFileSync(join(HOOK, '..', name), join(home, name))
  // Root may write anywhere, so it gives up its rights first.
  put(
    join(home, 'unprivileged.cjs'),
    "if (process.getuid() === 0) process.setuid(65_534)\nrequire('./hook.cjs')",
  )
  for (const folder of [home, join(home, 'tmp')]) chmodSync(folder, 0o777)
  chmodSync(dataDir, 0o555)
  const output = await send(inputOf(STOP), [join(home, 'unprivileged.cjs')])
  chmodSync(dataDir, 0o755)
  expect(output).toBe('')
  expect(existsSync(join(dataDir, 'advisor'))).toBe(false)
  expect((await tidemark('doctor')).stdout).toMatch(/fault.*permission denied/)
})

test('where the context cannot be saved, the advice is still given, without a file', async () => {
  const { project, transcript, shown, tidemark } = liveSession()
  workToCommit(transcript)
  put(join(project, '.claude/contexts'), 'a file in the way')
  const advice = await shown(STOP)
  expect(advice).toContain('/compact')
  expect(advice).not.toContain('tidemark-handoff')
  expect((await tidemark('doctor')).stdout).toMatch(/fault.*contexts/)
})

test('each bad key is reported once, and the good keys apply', async () => {
  const { project, transcript, shown, tidemark, home } = liveSession()
  transcript.prompt('Go.').edit('cart.ts')
  const configure = (block) =>
    put(join(home, '.claude/settings.json'), { skills: { 'strategic-compact': block } })
  configure({ threshold: 20, style: 'loud' })
  expect(await shown(EDIT)).toMatch(/^Tidemark: .*skills\.strategic-compact\.style [^\n]*$/)
  expect(await shown(EDIT)).toBe('')
  expect(await shown(prompt('/strategic-compact status'))).toContain('1 of 20')

  configure({ threshold: 20, style: 'loud', min_interval: 'soon' })
  expect(await shown(STOP)).toMatch(/^Tidemark: .*\.min_interval [^\n]*$/)
  expect((await tidemark('doctor')).stdout).toMatch(/\.style [^]*\.min_interval |\.min_interval [^]*\.style /)
  expect(existsSync(join(project, '.claude'))).toBe(false)
})

test('parallel calls report a bad key once between them', async () => {
  const { transcript, shown, home } = liveSession()
  transcript.prompt('Go.').edit('cart.ts')
  put(join(home, '.claude/settings.json'), { skills: { 'strategic-compact': { style: 'loud' } } })
  const messages = await Promise.all(Array.from({ length: 6 }, () => shown(EDIT)))
  expect(messages.filter(Boolean)).toHaveLength(1)
})

test('damaged files of its own are rebuilt or passed over', async () => {
  const { dataDir, transcript, call, shown } = liveSession()
  transcript.prompt('Go.').edit('cart.ts').edit('cart.ts')
  await call(prompt('/strategic-compact dismiss'))
  await call(EDIT)
  const state = join(dataDir, 'advisor/sessions', transcript.sessionId, 'state.json')
  put(state, readFileSync(state).subarray(0, 100))
  put(join(dataDir, 'advisor/figures/claude-code.json'), '\0\0\0')
  appendFileSync(join(dataDir, 'advisor/notes', `${transcript.sessionId}.jsonl`), '{"type":"res\n')
  expect(await shown(prompt('/strategic-compact status'))).toMatch(/dismissed[^]*2 of 50/)
})

test.each([20_000, 200_000])(
  'a line nested %i deep is passed over, and the advice is still given',
  async (depth) => {
    const { home, path, transcript, send, inputOf, tidemark } = liveSession()
    workToCommit(transcript)
    transcript.write(home)
    const nested = '['.repeat(depth) + ']'.repeat(depth)
    const call = `{"type":"tool_use","id":"deep","name":"Probe","input":{"value":${nested}}}`
    const lines = [
      `{"type":"assistant","uuid":"deep","message":{"id":"deep","content":[${call}],"usage":{}}}`,
      `cut off{"sessionId":"deep","type":${nested}}`,
    ]
    put(path, `${lines.join('\n')}\n${readFileSync(path, 'utf8')}`)
    expect(await send(inputOf(STOP))).toContain('/compact')
    appendFileSync(path, `${lines.join('\n')}\n`)
    for (const event of [EDIT, STOP, { hook_event_name: 'PreCompact' }]) await send(inputOf(event))
    expect((await tidemark('doctor')).stdout).not.toContain('fault ')
  },
)

test('a command whose result is still to come is judged by it, and is never saved', async () => {
  const { home, path, dataDir, transcript, send, inputOf } = liveSession()
  transcript.prompt('Add a size to each product.')
  for (let index = 0; index < 40; index++) transcript.edit(`size-${index}.ts`)
  transcript.shell('API_KEY=k8Jq2mZp4Xv7 git commit -am Sizes', { output: '[main 1a2b3c4] Sizes' })
  transcript.reply({ contextTokens: 90_000 }).write(home)
  const whole = readFileSync(path, 'utf8')
  put(path, whole.slice(0, whole.indexOf('\n', whole.indexOf('API_KEY')) + 1))
  await send(inputOf(EDIT))
  const state = readFileSync(join(dataDir, 'advisor/sessions', transcript.sessionId, 'state.json'), 'utf8')
  expect([JSON.parse(state).work.openCalls.length, state.includes('k8Jq2mZp4Xv7')]).toEqual([1, false])
  put(path, whole)
  expect(await send(inputOf(STOP))).toMatch(/commit[^]*\/compact/)
})
