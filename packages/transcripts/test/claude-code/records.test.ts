import { describe, expect, test } from 'vitest'
import { assistant, readRecords, readText, SESSION, toLine, user } from './support.ts'

const text = (words) => ({ type: 'text', text: words })
const call = (name, input) => assistant([{ type: 'tool_use', id: 't', name, input }])
const result = (content, block = {}, extra = {}) =>
  user([{ type: 'tool_result', tool_use_id: 't', content, ...block }], extra)

describe('usage', () => {
  test('the context is the last iteration, the 1-hour writes are summed, and an advisor is billed apart', () => {
    const iteration = (read, write) => ({
      type: 'message',
      input_tokens: 1,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: write,
      cache_creation: { ephemeral_1h_input_tokens: write },
    })
    const usage = {
      input_tokens: 2,
      output_tokens: 50,
      cache_read_input_tokens: 2100,
      cache_creation_input_tokens: 300,
      cache_creation: { ephemeral_1h_input_tokens: 100 },
      speed: 'fast',
      iterations: [
        iteration(1000, 100),
        { type: 'advisor_message', model: 'wise', input_tokens: 700, output_tokens: 9 },
        iteration(1100, 200),
      ],
    }
    expect(readRecords([assistant([], usage)]).requests).toMatchObject([
      {
        contextTokens: 1301,
        isFast: true,
        usage: { inputTokens: 2, cacheReadTokens: 2100, cacheWriteTokens: 300, cacheWrite1hTokens: 300 },
        extraCharges: [{ model: 'wise', usage: { inputTokens: 700, outputTokens: 9 } }],
      },
    ])
  })

  test('counters of the wrong type or sign are missing, and a reply with no usage has none', () => {
    const { requests } = readRecords([
      assistant([], { input_tokens: -5, output_tokens: {}, cache_read_input_tokens: 7 }),
      assistant([], null),
    ])
    expect(requests.map(({ usage }) => usage)).toEqual([
      { inputTokens: 0, outputTokens: 0, cacheReadTokens: 7, cacheWriteTokens: 0, cacheWrite1hTokens: 0 },
      null,
    ])
  })
})

describe("the user's words", () => {
  test.each([
    ['prose', user('Fix it'), ['prompt']],
    [
      'prose beside editor context',
      user([text('<ide_opened_file>a</ide_opened_file>'), text('Fix it')]),
      ['injected', 'prompt'],
    ],
    ['a skill body', user('Steps', { isMeta: true }), ['injected']],
    ['a notification', user('Done', { origin: { kind: 'task-notification' } }), ['injected']],
    ['an interruption', user('[Request interrupted by user]'), ['injected']],
    ["a subagent's brief", user('Look around', { isSidechain: true }), ['injected']],
    [
      'a slash command',
      user('<command-message>x</command-message><command-name>/x</command-name>'),
      ['command'],
    ],
    [
      'a queued message',
      {
        type: 'attachment',
        attachment: { type: 'queued_command', commandMode: 'prompt', prompt: 'And this' },
      },
      ['prompt'],
    ],
  ])('%s', (_what, record, kinds) => {
    expect(readRecords([record]).items.map(({ kind }) => kind)).toEqual(kinds)
  })

  test('a ! command is a shell call with its result', () => {
    const { items } = readRecords([
      user('<bash-input>git push</bash-input>'),
      user('<bash-stdout>ok</bash-stdout><bash-stderr>hm</bash-stderr>'),
    ])
    expect(items).toMatchObject([
      { kind: 'call', tool: 'shell', text: 'git push', callId: 'r0', detail: { isByUser: true } },
      { kind: 'result', tool: 'shell', text: 'ok\nhm', callId: 'r0' },
    ])
  })
})

describe('tool results', () => {
  test.each([
    [
      'a failure',
      result('Exit code 2\nboom', { is_error: true }),
      { status: 'error', detail: { exitCode: 2 } },
    ],
    [
      'a refusal',
      result("The user doesn't want to proceed. To go on, the user said:\nuse yarn", { is_error: true }),
      { status: 'refused', detail: { userWords: 'use yarn' } },
    ],
    [
      'a cancelled sibling',
      result('<tool_use_error>Sibling tool call errored</tool_use_error>', { is_error: true }),
      { status: 'cancelled' },
    ],
    ['a background run', result('', {}, { toolUseResult: { backgroundTaskId: 'b' } }), { status: 'started' }],
    [
      'a commit',
      result('', {}, { toolUseResult: { gitOperation: { commit: { sha: 'abc' } } } }),
      { status: 'ok', detail: { git: { commitSha: 'abc' } } },
    ],
  ])('%s', (_what, record, expected) => {
    expect(readRecords([call('Bash', { command: 'x' }), record]).items[1]).toMatchObject({
      tool: 'shell',
      ...expected,
    })
  })
})

describe('rounds', () => {
  const boundary = {
    type: 'system',
    subtype: 'compact_boundary',
    compactMetadata: { trigger: 'manual', preTokens: 9 },
  }
  const summary = user('Short', { isCompactSummary: true })
  const command = user('<command-name>/compact</command-name><command-args> the schema </command-args>')

  test('boundary, summary and focus are one round, measured against the records before it', () => {
    const before = [user('Fix it'), assistant([text('é')])]
    const segmentBytes = Buffer.byteLength(`${before.map(toLine).join('\n')}\n`)
    expect(readRecords([...before, boundary, summary, command]).rounds).toMatchObject([
      { recordId: 'r2', trigger: 'manual', reportedPreTokens: 9, segmentBytes },
      { recordId: 'r2', summary: 'Short' },
      { recordId: 'r2', focus: 'the schema' },
    ])
  })

  test('a summary with no boundary is a round of unknown trigger, and a later /compact is not its focus', () => {
    expect(readRecords([summary, assistant([]), command, summary]).rounds).toMatchObject([
      { recordId: 'r0', trigger: 'unknown', focus: null },
      { recordId: 'r3', trigger: 'unknown' },
    ])
  })
})

describe('lanes and sessions', () => {
  test('interleaved subagents of an old client are told apart by their parents', () => {
    const side = (parentUuid) => ({ isSidechain: true, parentUuid })
    const { items } = readRecords([
      user('One', side(null)),
      user('Two', side(null)),
      assistant([text('a')], {}, side('r0')),
      assistant([text('b')], {}, side('r1')),
    ])
    expect(items.map(({ lane }) => lane)).toEqual(['inline-r0', 'inline-r1', 'inline-r0', 'inline-r1'])
  })

  test.each([
    [`${SESSION} (1).jsonl`, SESSION, 'main'],
    [`${SESSION.toUpperCase()}.JSONL`, SESSION, 'main'],
    ['saved chat.jsonl', 'inside', 'main'],
    ['agent-a1.jsonl', 'inside', 'a1'],
    [`${SESSION}/subagents/workflows/w/agent-a2.jsonl`, SESSION, 'a2'],
  ])('%s', (name, sessionId, lane) => {
    expect(readRecords([user('Hi', { sessionId: 'inside' })], name).items).toMatchObject([
      { sessionId, lane },
    ])
  })

  test("a main transcript saved under a name like a subagent's is still the main lane", () => {
    expect(readRecords([user('Hi', { isSidechain: false })], 'agent-run.jsonl').items).toMatchObject([
      { lane: 'main' },
    ])
  })

  test('a lane is labelled by the call that started it, whose text stays out of the cursor', () => {
    const task = call('Agent', { description: 'Survey importers' })
    expect(readRecords([task]).cursor).not.toContain('Survey')
    const { session } = readRecords([task, result('Two.', {}, { toolUseResult: { agentId: 'a1' } })])
    expect(session.metadata.laneLabels).toEqual({ a1: 'Survey importers' })
  })

  test('unknown types are counted, and known bookkeeping is not', () => {
    const { tally } = readRecords([
      { type: 'mode' },
      { type: 'hologram' },
      { type: 'hologram' },
      { type: 'system', subtype: 'new' },
    ])
    expect(tally).toEqual({
      recordCount: 4,
      skips: [],
      unknownTypes: [
        ['hologram', 2],
        ['system/new', 1],
      ],
    })
  })
})

test('a re-attached plan is a file, and reminders and hook replies are what the model saw of them', () => {
  const attachments = [
    { type: 'plan_file_reference', planFilePath: '/notes/quiet-otter.md', planContent: '1. Prune' },
    { type: 'todo_reminder', content: [{ content: 'Prune', status: 'pending' }] },
    { type: 'async_hook_response', response: { systemMessage: 'Lint passed' }, stderr: 'noise' },
    { type: 'async_hook_response', response: {} },
    { type: 'already_read_file', filename: '/a.ts' },
  ]
  const { items, tally } = readText(
    attachments.map((attachment, index) => toLine({ type: 'attachment', attachment }, index)).join('\n'),
  )
  expect(items).toMatchObject([
    { kind: 'file', path: '/notes/quiet-otter.md', text: '1. Prune', detail: { isPlanFile: true } },
    { kind: 'injected', text: '[pending] Prune' },
    { kind: 'injected', text: 'Lint passed' },
  ])
  expect(tally.unknownTypes).toEqual([])
})
