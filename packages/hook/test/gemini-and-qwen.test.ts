import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { parse } from 'jsonc-parser'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { installer as geminiInstaller } from '../src/agents/gemini/installer.ts'
import { protocol as gemini } from '../src/agents/gemini/protocol.ts'
import { isFolderTrusted } from '../src/agents/gemini/trust.ts'
import { installer as qwenInstaller } from '../src/agents/qwen/installer.ts'
import { protocol as qwen } from '../src/agents/qwen/protocol.ts'
import { makeChange } from '../src/install/changes.ts'

let home: string
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  vi.stubEnv('GEMINI_CLI_HOME', home)
  vi.stubEnv('QWEN_HOME', join(home, 'moved'))
  return () => rmSync(home, { recursive: true })
})

const transcript = () => join(home, 'chat.jsonl')
const record = (value) => appendFileSync(transcript(), `${JSON.stringify(value)}\n`)
const call = (protocol, hook_event_name, rest = {}) =>
  protocol.readCall(
    JSON.stringify({ session_id: 'one', transcript_path: transcript(), cwd: home, hook_event_name, ...rest }),
  )
const contextOf = (output) => JSON.parse(output).hookSpecificOutput.additionalContext

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

describe("Qwen Code's calls", () => {
  test("tool results are no prompt, and a subagent's round is not the session's", () => {
    expect(call(qwen, 'UserPromptSubmit', { prompt: '' })).toBeNull()
    expect(call(qwen, 'PreCompact', { agent_id: 'child' })).toBeNull()
  })

  test('the summariser gets all the pins or none', () => {
    const ask = (pins) =>
      contextOf(call(qwen, 'PreCompact').writeAnswer({ forSummariser: `Keep rules.\n\n${pins}` }))
    expect(ask('a'.repeat(3987))).toHaveLength(4000)
    expect([ask('a'.repeat(3988)), ask('<'.repeat(1000))]).toEqual(['Keep rules.', 'Keep rules.'])
  })
})

describe("Gemini CLI's calls", () => {
  const reply = (input, ...names) => ({
    type: 'gemini',
    tokens: { input },
    toolCalls: names.map((name) => ({ name })),
  })

  test('the first prompt is the start', () => {
    const typeOfPrompt = () => call(gemini, 'BeforeAgent', { prompt: 'Go.' }).event.type
    expect(typeOfPrompt()).toBe('start')
    record(reply(500))
    expect(typeOfPrompt()).toBe('prompt')
  })

  test('a peek finds the latest context, is not misled by a quotation, and gives up at a round', () => {
    const peek = () => gemini.peekAtContextTokens(transcript(), 0, 10_000)
    for (const each of [reply(500), reply(700), { type: 'user', content: JSON.stringify(reply(9)) }])
      record(each)
    expect(peek()).toBe(700)
    record({ type: 'user', content: '<state_snapshot>' })
    record(reply(100))
    expect(peek()).toBeNull()
  })

  test("a subagent's tool calls are passed over", () => {
    const typesOf = (...names) =>
      names.map((tool_name) => call(gemini, 'AfterTool', { tool_name })?.event.type)
    record(reply(500, 'invoke_agent'))
    expect(typesOf('glob', 'invoke_agent')).toEqual([undefined, 'tool'])
    record(reply(600, 'glob'))
    expect(typesOf('glob')).toEqual(['tool'])
  })

  test('the model is told how to read a handoff that it is sent to', () => {
    const answer = (prompt) => call(gemini, 'BeforeAgent', { prompt }).writeAnswer({})
    expect(contextOf(answer('Continue from tidemark-handoff-one.md'))).toMatch(/use a shell command/)
    expect(answer('Continue.')).toBe('')
  })
})

describe.each([
  ['Gemini CLI', geminiInstaller, '.gemini/settings.json', 'AfterAgent'],
  ['Qwen Code', qwenInstaller, 'moved/settings.json', 'Stop'],
])('the settings of %s', (_name, installer, name, event) => {
  const plan = (originals = {}) => installer.planInstall({ node: 'node', dataDir: '/data/$HOME', originals })
  function install() {
    const { changes, originals } = plan()
    changes.forEach(makeChange)
    return originals
  }
  const uninstall = (originals) => installer.planUninstall(null, originals).forEach(makeChange)
  const read = () => readFileSync(join(home, name), 'utf8')

  test.each([
    '{\n  // mine\n  "ui": {} // mine\n}\n',
    '\ufeff{\r\n\t"hooks": { /* mine */ }\r\n}',
    '// mine\n{\n  // mine\n}',
    `{"hooks": {"${event}": [{"hooks": [{"command": "lint"}]} // mine\n]}}`,
  ])('%j keeps its comments, and comes back whole', (before) => {
    write(join(home, name), before)
    const originals = install()
    const errors = []
    const { command } = parse(read().trim(), errors).hooks[event].at(-1).hooks[0]
    expect(errors).toEqual([])
    expect(command).toContain('tidemark-hook.cjs')
    // The client would fill it in.
    expect(command).not.toContain('$HOME')
    expect(read().match(/mine/g)).toEqual(before.match(/mine/g))
    expect(plan(originals).changes[0].after).toBe(read())
    uninstall(originals)
    expect(read()).toBe(before)
  })

  test('a comment that is added beside the hooks later outlasts them', () => {
    write(join(home, name), '{\n  "ui": {}\n}\n')
    const originals = install()
    write(join(home, name), read().replace('{},', '{}, // plain, for now'))
    uninstall(originals)
    expect(read()).toContain('// plain, for now\n')
    expect(JSON.parse(read().replace('// plain, for now', ''))).toEqual({ ui: {} })
  })

  test('a file that was made is removed', () => {
    const originals = install()
    expect(read()).toContain(event)
    uninstall(originals)
    expect(existsSync(join(home, name))).toBe(false)
  })
})

test.each([
  [{}, false],
  [{ work: 'TRUST_FOLDER' }, true],
  [{ 'work/other': 'TRUST_PARENT' }, true],
  [{ 'work/sh': 'TRUST_FOLDER' }, false],
  [{ work: 'TRUST_FOLDER', 'work/shop': 'DO_NOT_TRUST' }, false],
])('with the rules %j, Gemini CLI trusts work/shop: %s', (rules, isTrusted) => {
  for (const folder of ['work/shop', 'work/sh']) mkdirSync(join(home, folder), { recursive: true })
  const entries = Object.entries(rules).map(([path, level]) => [join(home, path), level])
  write(join(home, 'trustedFolders.json'), JSON.stringify(Object.fromEntries(entries)))
  expect(isFolderTrusted(join(home, 'work/shop'), join(home, 'settings.json'))).toBe(isTrusted)
})
