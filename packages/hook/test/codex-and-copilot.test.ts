import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

import { beforeEach, describe, expect, test, vi } from 'vitest'
import { protocol as claudeCode } from '../src/agents/claude-code/protocol.ts'
import { installer as codexInstaller } from '../src/agents/codex/installer.ts'
import { protocol as codex } from '../src/agents/codex/protocol.ts'
import { installer as copilotInstaller } from '../src/agents/copilot/installer.ts'
import { protocol as copilot } from '../src/agents/copilot/protocol.ts'
import { openContext } from '../src/context-saver/main.ts'
import { makeChange } from '../src/install/changes.ts'

const ID = '01a00000-0000-7000-8000-000000000001'
let home: string
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  vi.stubEnv('CODEX_HOME', home)
  vi.stubEnv('COPILOT_HOME', home)
  return () => rmSync(home, { recursive: true })
})

function writeFile(path, text, flag = 'w') {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { flag })
}
function append(path, ...records) {
  for (const record of records)
    writeFile(path, `${JSON.stringify({ ...record, timestamp: new Date() })}\n`, 'a')
}

/** The rules that the note quotes, by their numbers. */
async function rulesInNote(agent, transcriptPath) {
  const session = { agent, sessionId: ID, transcriptPath, projectFolder: home, windowTokens: null }
  const context = await openContext(session, { userCommands: {}, pins: [], agentPart: null })
  return [...context.writeNote(null).matchAll(/Rule (\d+)/g)].map(([, number]) => Number(number))
}

function install(installer, warn = () => {}) {
  const plan = installer.planInstall({ dataDir: '/data', node: '/node', originals: {}, warn })
  for (const change of plan.changes) makeChange(change)
  return () => installer.planUninstall(null, plan.originals).map(makeChange)
}

describe('Codex', () => {
  const rollout = (id = ID) => join(home, `rollout-2026-03-02T09-00-00-${id}.jsonl`)
  const call = (hook_event_name, rest = {}) =>
    codex.readCall(
      JSON.stringify({ session_id: ID, transcript_path: rollout(), cwd: home, hook_event_name, ...rest }),
    )
  const prompt = (message) => ({ type: 'event_msg', payload: { type: 'user_message', message } })
  const round = (...kept) => ({
    type: 'compacted',
    payload: {
      message: 'Work went on.',
      replacement_history: kept.map((text) => ({
        type: 'message',
        role: 'user',
        content: [{ type: 'input_text', text }],
      })),
    },
  })

  test("a subagent's calls are passed over, and a session with no transcript gets only the pins", () => {
    expect(call('PostToolUse', { agent_id: 'child' })).toBeNull()
    expect(
      call('SessionStart', { source: 'compact', transcript_path: rollout(ID.replace(/1$/, '2')) }),
    ).toBeNull()
    expect(call('SessionStart', { source: 'compact' }).event.type).toBe('after-round')
    expect(call('SessionStart', { source: 'compact', transcript_path: null }).event.type).toBe('start')
    expect(call('Stop', { transcript_path: null })).toBeNull()
  })

  test('a peek finds the latest context in either format, and gives up at a round', () => {
    const peek = () => codex.peekAtContextTokens(rollout(), 0, 10_000)
    const count = (input_tokens) => ({ payload: { info: { last_token_usage: { input_tokens } } } })
    append(rollout(), count(500), count(0), prompt(JSON.stringify([count(9), round()])))
    expect(peek()).toBe(500)
    append(rollout(), { type: 'token_usage_record', payload: { usage: { input_tokens: 700 } } })
    expect(peek()).toBe(700)
    append(rollout(), round())
    expect(peek()).toBeNull()
  })

  test.each([
    [[1, 2, 3], []],
    [
      [2, 3],
      [1, 2, 3],
    ],
    [
      [1, 3],
      [2, 3],
    ],
  ])('where a round kept %j, the note quotes %j', async (kept, quoted) => {
    const rule = (number) => `Rule ${number} holds.`
    const header = { type: 'session_meta', payload: { id: ID } }
    append(rollout(), header, ...[1, 2, 3].map(rule).map(prompt), round(...kept.map(rule)))
    expect(await rulesInNote('codex', rollout())).toEqual(quoted)
  })

  test("the hook goes after the user's own, whose trust rests on their place, and is undone to the byte", () => {
    const path = join(home, 'hooks.json')
    const before =
      '{\r\n\t"hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "mine" }] }] }\r\n}'
    writeFile(path, before)
    const uninstall = install(codexInstaller)
    expect(JSON.parse(readFileSync(path, 'utf8')).hooks.Stop.map(({ hooks }) => hooks[0].command)).toEqual([
      'mine',
      expect.stringContaining('--agent codex'),
    ])
    uninstall()
    expect(readFileSync(path, 'utf8')).toBe(before)
  })

  test('install says what keeps Codex from running any hook', () => {
    writeFile(join(home, 'hooks.json'), '\ufeff{}')
    writeFile(join(home, 'config.toml'), '[features]\nhooks = false\n')
    const warn = vi.fn()
    install(codexInstaller, warn)
    expect(warn.mock.calls.join()).toMatch(/features\.hooks.*byte order mark/)
  })

  test('trust holds only for the same command in the same place, while it is switched on', () => {
    const path = join(home, 'hooks.json')
    const json =
      '{"event_name":"stop","hooks":[{"async":false,"command":"tidemark-hook.cjs","timeout":600,"type":"command"}]}'
    const state = `[hooks.state.'${path}:stop:0:0']\ntrusted_hash = "sha256:${createHash('sha256').update(json).digest('hex')}"\n`
    const isTrusted = (commands, config) => {
      writeFile(
        path,
        JSON.stringify({
          hooks: { Stop: commands.map((command) => ({ hooks: [{ type: 'command', command }] })) },
        }),
      )
      writeFile(join(home, 'config.toml'), config)
      return codexInstaller.trust.isGiven()
    }
    expect(isTrusted(['tidemark-hook.cjs', 'mine'], state)).toBe(true)
    expect(isTrusted(['tidemark-hook.cjs'], `${state}enabled = false`)).toBe(false)
    expect(isTrusted(['tidemark-hook.cjs --changed'], state)).toBe(false)
    expect(isTrusted(['mine', 'tidemark-hook.cjs'], state)).toBe(false)
  })
})

describe('Copilot CLI', () => {
  const events = () => join(home, 'session-state', ID, 'events.jsonl')
  const call = (rest) => copilot.readCall(JSON.stringify({ sessionId: ID, cwd: home, ...rest }))
  const prompt = (content, id) => ({ type: 'user.message', id, data: { content } })
  const ROUND = { type: 'session.compaction_complete', data: { success: true } }

  test("the first prompt is the start, and a subagent's is none", () => {
    append(events(), { type: 'hook.start', data: { prompt: 'What is a "user.message"?' } })
    expect(call({ prompt: 'Go.' }).event.type).toBe('start')
    append(events(), prompt('Go.'))
    expect(call({ prompt: 'Go.' }).event.type).toBe('prompt')
    expect(call({ prompt: 'Go.', agentId: 'child' })).toBeNull()
  })

  test("a peek passes over a subagent's context, and gives up at a round", () => {
    const peek = () => copilot.peekAtContextTokens(events(), 0, 10_000)
    const usage = (inputTokens) => ({ type: 'session.usage_record', data: { usage: { inputTokens } } })
    append(events(), usage(700), { ...usage(90), agentId: 'child' })
    expect(peek()).toBe(700)
    append(events(), ROUND)
    expect(peek()).toBeNull()
  })

  test.each([
    [19, 0],
    [20, 20],
  ])('of %i short messages, the note quotes %i', async (count, quotedCount) => {
    const prompts = Array.from({ length: count }, (_, index) => prompt(`Rule ${index} holds.`, `p${index}`))
    append(events(), ...prompts, ROUND)
    expect(await rulesInNote('copilot', events())).toHaveLength(quotedCount)
  })

  test('an answer to a question is handed back with all after it, but not what a hook added to it', async () => {
    const content =
      'User responded: Rule 2\n\nTool "ask_user" succeeded. Additional guidance from postToolUse hooks:\nRule 9'
    append(
      events(),
      prompt('Rule 1', 'a'),
      { type: 'tool.execution_start', data: { toolCallId: 'call', toolName: 'ask_user' } },
      { type: 'tool.execution_complete', data: { toolCallId: 'call', result: { content } } },
      prompt('Rule 3', 'b'),
      ROUND,
    )
    expect(await rulesInNote('copilot', events())).toEqual([2, 3])
  })

  test("Claude Code's hook ignores its calls, but not those of a Claude Code that was started from it", () => {
    vi.stubEnv('COPILOT_CLI', '1')
    const input = { session_id: ID, cwd: home, hook_event_name: 'PostToolUse' }
    expect(claudeCode.readCall(JSON.stringify({ ...input, timestamp: new Date() }))).toBeNull()
    expect(claudeCode.readCall(JSON.stringify({ ...input, transcript_path: 'a.jsonl' })).event.type).toBe(
      'tool',
    )
  })

  test("a file of the user's with the same name is neither replaced nor removed", () => {
    writeFile(join(home, 'hooks/tidemark.json'), '{}')
    expect(() => install(copilotInstaller)).toThrow(/not Tidemark's file/)
    expect(copilotInstaller.planUninstall(null, {})).toMatchObject([{ after: '{}' }])
  })
})
