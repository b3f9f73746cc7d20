import { readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as zlib from 'node:zlib'
import { writeSession } from '@tidemark/simulator/agents/all'
import {
  codex,
  event,
  exec,
  item,
  message,
  meta,
  oldCodex,
  output,
  stepRecords,
  usageRecord,
} from '@tidemark/simulator/agents/codex'
import {
  CWD,
  FORK_ID,
  FORK_STEPS,
  ORIGINAL,
  SESSION_ID,
  STORY,
  WORDS,
} from '@tidemark/simulator/agents/story'
import { toLines, writeFile } from '@tidemark/simulator/files'
import { readerFor } from '@tidemark/transcripts'
import { expect, test } from 'vitest'
import { answersOf, markAsOlderReaders, scratchHome, sessionOf } from '../support/scratch-home.ts'
import { indexed, itemsOf, keptItems, totalsOf } from './answers.ts'
import { loadFiles } from '../support/file-rows.ts'

const reader = readerFor('codex')
const TOKENS = { input: 100, cached: 0, output: 10 }
const rollout = (...records) =>
  indexed((home) => writeFile(join(home, codex.path(SESSION_ID)), toLines([meta(SESSION_ID), ...records])))
const items = async (...records) => itemsOf(await rollout(...records), SESSION_ID, 'codex')

test('a rollout that is compressed and then archived stays one session, whose text can be read', async () => {
  const scratch = scratchHome()
  const path = writeSession(codex, scratch.home, ORIGINAL)
  const before = answersOf(await scratch.index())
  writeFile(`${path}.zst`, zlib['zstdCompressSync'](readFileSync(path)))
  rmSync(path)
  expect(answersOf(await scratch.index())).toEqual(before)

  const archived = scratch.write(`.codex/archived_sessions/rollout-${SESSION_ID}.jsonl.zst`, '')
  renameSync(`${path}.zst`, archived)
  const store = await scratch.index()
  expect(answersOf(store)).toEqual(before)
  const [prompt] = itemsOf(store, SESSION_ID, 'codex')
  expect(reader.readAt(archived, prompt?.locator ?? '')).toMatchObject([{ text: WORDS.firstPrompt }])
})

test("a subagent that begins with a copy of its parent's file is a lane with only its own work", async () => {
  const source = {
    subagent: {
      thread_spawn: { parent_thread_id: SESSION_ID, agent_nickname: 'Fern', agent_role: 'explorer' },
    },
  }
  const records = stepRecords([...STORY, ...FORK_STEPS], false)
  records.findLast(({ payload }) => payload.type === 'task_started').payload.turn_id = FORK_ID
  const store = await indexed((home) => {
    writeSession(oldCodex, home, ORIGINAL)
    writeFile(
      join(home, codex.path(FORK_ID)),
      toLines([meta(FORK_ID, { source, forked_from_id: SESSION_ID }), meta(SESSION_ID), ...records]),
    )
  })
  expect(totalsOf(store)).toEqual({ input: 109_000, output: 1860, cached: 114_000 })
  expect(sessionOf(store, SESSION_ID, 'codex').lanes).toMatchObject([
    { lane: 'main', rounds: [{}] },
    {
      label: 'Fern (explorer)',
      rounds: [],
      requests: [{ contextTokens: 8500 }],
      entries: [{ kind: 'injected' }, { kind: 'reply' }],
    },
  ])
})

test("a subagent's subagent is a lane of the root session, also where an older reader listed it apart", async () => {
  const scratch = scratchHome()
  const nestedId = FORK_ID.replace(/2$/, '3')
  const spawned = (id, parentId, depth) =>
    toLines([
      meta(id, { source: { subagent: { thread_spawn: { parent_thread_id: parentId, depth } } } }),
      usageRecord(id, TOKENS),
    ])
  const lanesBySession = (store) =>
    answersOf(store).sessions.map(({ sessionId }) => sessionOf(store, sessionId, 'codex').lanes.length)
  writeSession(codex, scratch.home, ORIGINAL)
  scratch.write(codex.path(nestedId), spawned(nestedId, FORK_ID, 2))
  const store = await scratch.index()
  expect(lanesBySession(store)).toEqual([1, 1])

  scratch.write(`.codex/archived_sessions/rollout-${FORK_ID}.jsonl`, spawned(FORK_ID, SESSION_ID, 1))
  markAsOlderReaders(store)
  await scratch.index()
  expect([lanesBySession(store), totalsOf(store).output]).toEqual([[3], 1700])
})

test("what the editor puts before a request is not the user's words", async () => {
  const lead = '# Context from my IDE setup:\n\n## Active file: a.ts\n\n## My request for Codex:'
  expect(await items(event('user_message', { message: `${lead}\nrename the flag\n` }))).toMatchObject([
    { kind: 'injected', name: 'attachments' },
    { kind: 'prompt', text: 'rename the flag' },
  ])
})

test('one record with no type is a foreign file, and one of a new type is not', async () => {
  const errorFor = async (record) => {
    const store = await indexed((home) => writeFile(join(home, codex.path(SESSION_ID)), toLines([record])))
    return loadFiles(store)[0]?.error
  }
  expect(await errorFor({ level: 30 })).toBe('Not a transcript of Codex.')
  expect(await errorFor({ type: 'thread_opened', payload: {} })).toBeNull()
})

test('a remote round has no summary and no call, and its turn shows the trigger', async () => {
  const compacted = (id) => ({ type: 'compacted', payload: { message: '', window_id: id } })
  const [started, complete] = [event('task_started'), event('task_complete')]
  const store = await rollout(
    started,
    usageRecord('a', TOKENS),
    compacted('during'),
    complete,
    started,
    compacted('asked'),
    complete,
    started,
    compacted('aborted'),
    event('turn_aborted'),
  )
  const rounds = sessionOf(store, SESSION_ID, 'codex').lanes[0]?.rounds ?? []
  expect(rounds.map(({ trigger }) => trigger)).toEqual(['auto', 'manual', 'unknown'])
  expect(rounds[0]).toMatchObject({ summary: null, summarisingCalls: [], before: { contextTokens: 100 } })
})

test("a round keeps the user's messages", async () => {
  const store = await indexed((home) => writeSession(codex, home, ORIGINAL))
  expect(keptItems(store, SESSION_ID, 'codex')).toMatchObject([{ text: WORDS.firstPrompt }])
})

test('the poll that sees a long command end brings its result', async () => {
  const poll = (id) =>
    item('function_call', { name: 'write_stdin', call_id: id, arguments: '{"session_id":42}' })
  const found = await items(
    exec('a', 'go test ./...'),
    output('a', 'running with session ID 42', ''),
    poll('b'),
    output('b', 'running with session ID 42', ''),
    poll('c'),
    output('c', 'exited with code 1', 'FAIL\n'),
  )
  expect(found.filter(({ callKey }) => callKey === found[0]?.callKey)).toMatchObject([
    { kind: 'call' },
    { status: 'started' },
    { status: 'error', tool: 'shell', detail: { exitCode: 1 } },
  ])
})

test.each([
  [
    "sed -n '10,12p' src/a.go",
    { tool: 'read', path: `${CWD}/src/a.go` },
    { startLine: 10, lineCount: 3, totalLines: 13 },
  ],
  [
    "nl -ba 'my file.go' | sed -n '1,200p'",
    { tool: 'read', path: `${CWD}/my file.go` },
    { startLine: 1, lineCount: 3, totalLines: 3 },
  ],
  ['rg -n "a|b" src', { tool: 'search' }, undefined],
  ['cat a.go && go test', { tool: 'shell' }, undefined],
  ['find . -name x -delete', { tool: 'shell' }, undefined],
  [
    "apply_patch <<'EOF'\n*** Add File: a\n*** Delete File: b\nEOF",
    { tool: 'edit', path: `${CWD}/a`, detail: { otherPaths: [`${CWD}/b`] } },
    undefined,
  ],
])('the command %j', async (command, call, range) => {
  const [called, result] = await items(exec('a', command), output('a', 'exited with code 0', WORDS.file))
  expect(called).toMatchObject(call)
  expect(result?.detail?.range).toEqual(range)
})

test('a command in another folder says so, and a search that finds nothing has not failed', async () => {
  expect(
    await items(
      exec('a', 'git commit', { workdir: '/tmp/trial' }),
      exec('b', 'rg x'),
      output('b', 'exited with code 1', ''),
    ),
  ).toMatchObject([{ text: "cd '/tmp/trial' && git commit" }, { tool: 'search' }, { status: 'ok' }])
})

test('in code mode, the commands of a script are calls, and their output is sized once', async () => {
  const ran = {
    type: 'CommandExecution',
    id: 'exec-1',
    command: ['/bin/bash', '-lc', 'node --test'],
    cwd: `file://${CWD}`,
    aggregated_output: 'fail 1',
    exit_code: 1,
  }
  expect(
    await items(
      item('custom_tool_call', { name: 'exec', call_id: 'a', input: 'await tools.exec_command()' }),
      event('item_completed', { item: ran }),
      item('custom_tool_call_output', { call_id: 'a', output: [{ text: 'Done' }, { text: 'fail 1' }] }),
    ),
  ).toMatchObject([
    { name: 'exec' },
    { tool: 'shell', text: 'node --test' },
    { status: 'error', chars: 6 },
    { chars: 5 },
  ])
})

test("the client's own text is no prompt", async () => {
  expect(
    await items(
      message('user', '# AGENTS.md instructions'),
      message('user', '<environment_context>x'),
      message('developer', 'Be brief'),
    ),
  ).toMatchObject([{ kind: 'standing', name: 'instructions' }, { kind: 'injected' }, { kind: 'injected' }])
})

test('the threshold is 90% of the full window, unless rounds fire well below it', () => {
  const evidence = {
    transcriptPath: '',
    cwd: null,
    clientVersion: null,
    model: null,
    recordedWindowTokens: 258_400,
    peakContextTokens: 0,
  }
  const thresholdAfter = (tokens) =>
    reader.findLimits({ ...evidence, autoRoundTokens: [tokens] }, scratchHome().environment).thresholdTokens
  expect([thresholdAfter(230_000), thresholdAfter(100_000)]).toEqual([244_800, 100_000])
})

test("a fork of a fork counts once without its ancestors' headers, and a like thread with other turns counts again", async () => {
  const outputWith = async (lastTurnId) => {
    const threads = [
      [SESSION_ID, undefined, SESSION_ID],
      [FORK_ID, SESSION_ID, SESSION_ID],
      [FORK_ID.replace(/2$/, '3'), FORK_ID, lastTurnId],
    ]
    const store = await indexed((home) => {
      for (const [id, parentId, turnId] of threads) {
        const records = stepRecords(STORY, false)
        for (const { payload } of records) if (payload.type === 'task_started') payload.turn_id = turnId
        writeFile(join(home, codex.path(id)), toLines([meta(id, { forked_from_id: parentId }), ...records]))
      }
    })
    return [totalsOf(store).output, answersOf(store).rounds.length]
  }
  expect([await outputWith(SESSION_ID), await outputWith(FORK_ID)]).toEqual([
    [1680, 1],
    [3360, 2],
  ])
})
