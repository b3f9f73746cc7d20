/** Every command runs once, on hostile transcripts and with no way out to the network. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { FORGED, HOSTILE_SESSION_ID, hostile, writeHostileHome } from '../support/hostile-home.ts'
import { BUILT, removeFolder, runTidemark, scratchFolder } from '../support/tidemark.ts'
import { hasNamespace, NAMESPACE, recordNetwork } from './offline.ts'

const CONTROL = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu
const SESSION = HOSTILE_SESSION_ID.slice(0, 10)
/** A quoted cell, or what any of the separators that spreadsheets use would split off. */
const CELL = /"((?:[^"]|"")*)"|[^,;\t\n]+/g

const home = scratchFolder()
const transcriptPath = writeHostileHome(home)
afterAll(() => removeFolder(home))

async function run(line: string, { code = 0, input = '' } = {}) {
  const network = recordNetwork(home, line.replace(/\W/g, '-'))
  const result = await runTidemark(
    home,
    line.split(' '),
    network.env,
    hasNamespace ? [...NAMESPACE, ...BUILT] : BUILT,
    input,
  )
  expect(result.code, result.stderr).toBe(code)
  expect(network.entries().filter((entry) => entry !== 'watching thread')).toEqual(['watching process'])
  expect(result.stdout.match(CONTROL)).toBeNull()
  expectText(result.stderr)
  return result
}

/** So that no test passes because the text never arrived. */
function expectFields(text: string, fields: string) {
  expect(fields.split(' ').filter((field) => field !== '' && !text.includes(`1+${field}`))).toEqual([])
}

/** A handoff quotes in code spans and blocks, where a line is plainly not Tidemark's. */
const outsideCode = (text: string) =>
  text.replace(/^(`{3,})\n[^]*?\n\1$/gm, '').replace(/(`+)[^`\n].*?\1/g, '')

function expectText(text: string, fields = '') {
  expectFields(text, fields)
  expect(text.match(CONTROL)).toBeNull()
  expect(
    outsideCode(text)
      .split('\n')
      .filter((line) => line.trimStart().startsWith(FORGED)),
  ).toEqual([])
}

function expectPlainMarkdown(markdown: string) {
  expectText(markdown, 'prompt')
  expect(outsideCode(markdown)).not.toMatch(/<img|\]\(/)
}

test.each([
  ['index', 'file'],
  ['doctor', 'file model type'],
  ['report', 'model'],
  ['compare', 'file'],
  [`losses ${SESSION}`, 'session lane rule'],
  [`handoff ${SESSION}`, 'session prompt path todo'],
  [`handoff ${SESSION} --focus`, 'file'],
  ['advisor backtest', 'file'],
])('%s prints text', async (line, fields) => {
  const { stdout, stderr } = await run(line)
  expectText(stdout + stderr, fields)
})

test('a handoff file holds no control character, tag or link', async () => {
  await run(`handoff ${SESSION} --out handoff.md`)
  expectPlainMarkdown(readFileSync(join(home, 'handoff.md'), 'utf8'))
})

test.each([
  ['export totals', 'model'],
  ['export sessions', 'session project title'],
  ['export rounds', 'id lane focus'],
  ['export requests', 'lane model'],
  ['export facts', 'rule path'],
])('%s stays text as JSON and in a spreadsheet', async (line, fields) => {
  const json = (await run(line)).stdout
  expectFields(JSON.stringify(JSON.parse(json)), fields)
  const csv = (await run(`${line} --format csv`)).stdout
  expectFields(csv, fields)
  const cells = Array.from(csv.matchAll(CELL), ([cell, quoted]) => quoted ?? cell)
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([])
})

test('JSON gives the text back unchanged', async () => {
  expect(JSON.parse((await run(`losses ${SESSION} --json`)).stdout).sessionId).toBe(hostile('session'))
  for (const line of ['report --json', 'compare --json', 'advisor backtest --json'])
    expect(JSON.parse((await run(line)).stdout)).toBeTypeOf('object')
})

test('an error that names a session prints text', async () => {
  const { stderr } = await run(`forget ${SESSION}`, { code: 2 })
  expectFields(stderr, 'session title')
})

test('the MCP server answers in text', async () => {
  const clientInfo = { name: 'test', version: '1' }
  const calls = [
    ['list_losses', {}, 'session rule'],
    ['search_history', { query: 'onerror' }, 'session prompt'],
    ['get_handoff', {}, 'session rule todo'],
  ] as const
  const messages = [
    {
      id: 'start',
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    },
    { method: 'notifications/initialized' },
    ...calls.map(([name, query]) => ({
      id: name,
      method: 'tools/call',
      params: { name, arguments: { session: SESSION, ...query } },
    })),
  ]
  const input = messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('')
  const answers = (await run('mcp', { input })).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  for (const [name, , fields] of calls)
    expectText(answers.find(({ id }) => id === name).result.content[0].text, fields)
})

describe('in Claude Code', () => {
  const session = { session_id: HOSTILE_SESSION_ID, transcript_path: transcriptPath, cwd: home }
  const call = async (command: string, event: object) =>
    (await run(command, { input: JSON.stringify({ ...session, ...event }) })).stdout
  const callHook = (name: string, rest = {}) => call('hook', { hook_event_name: name, ...rest })

  test('the status line is one line of text', async () => {
    expect(await call('statusline', {})).toMatch(/^context .* 1 compaction .*\n$/)
  })

  test.each(['', 'status', 'now'])(
    'the advisor\'s order "%s" is answered in text, there and in a terminal',
    async (order) => {
      const { reason } = JSON.parse(
        await callHook('UserPromptSubmit', { prompt: `/strategic-compact ${order}` }),
      )
      expectText(reason)
      expectText((await run(`advisor --session ${SESSION} ${order}`.trim())).stdout)
    },
  )

  test('what is said before a round, saved, and handed back after it is text', async () => {
    await callHook('UserPromptSubmit', { prompt: `/strategic-compact pin ${hostile('pin')}` })
    expectText(await callHook('PreCompact'), 'pin')
    const contexts = join(home, '.claude/contexts')
    const [name] = readdirSync(contexts).filter((file) => file.endsWith('.md'))
    expectPlainMarkdown(readFileSync(join(contexts, name), 'utf8'))
    const { hookSpecificOutput } = JSON.parse(await callHook('SessionStart', { source: 'compact' }))
    expectText(hookSpecificOutput.additionalContext, 'pin rule wish')
    expectText((await run('pins')).stdout, 'pin')
  })

  test('installing, checking and uninstalling need no network', async () => {
    await run('advisor install --yes --statusline --mcp')
    expect((await run('doctor')).stdout).toContain('runs and answers')
    await run('advisor uninstall --yes')
  })
})

// Last, since it takes the session away.
test('forget prints text', async () => {
  expectText((await run(`forget ${SESSION} --yes`)).stdout, 'session title')
})
