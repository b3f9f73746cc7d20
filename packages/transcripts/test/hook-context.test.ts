/** Gemini CLI and Qwen Code record what any hook adds inside the user's own messages. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { gemini } from '../src/gemini/reader.ts'
import { qwen } from '../src/qwen/reader.ts'

const timestamp = '2026-03-01T10:00:00.000Z'
const toParts = (...texts) => texts.map((text) => ({ text }))

function readItems(reader, records) {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'session-one.jsonl')
  writeFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  return reader.read(path, null, Infinity).events.filter(({ type }) => type === 'item')
}
const inBrief = (items) => items.map(({ kind, text }) => `${kind}: ${text}`)

describe('Gemini CLI', () => {
  const ADDED = '<hook_context>Branch: main\n\n&lt;b&gt;</hook_context>'
  const read = (...messages) =>
    readItems(gemini, [
      { sessionId: 'one', projectHash: 'hash' },
      ...messages.map((message, index) => ({ id: `m${index}`, timestamp, type: 'user', ...message })),
    ])

  test.each([
    ['after a prompt', toParts('Add sizes.', ADDED)],
    ['before a prompt from the command line', toParts(`${ADDED}\n\nAdd sizes.`)],
    ['in the one text of an older client', `Add sizes.${ADDED}`],
  ])("a hook's context %s is not the user's", (_where, content) => {
    expect(inBrief(read({ content }))).toEqual(['prompt: Add sizes.', `injected: ${ADDED}`])
  })

  test("a hook's context at the start is no prompt, and a tag that the user quotes is theirs", () => {
    expect(inBrief(read({ content: toParts(ADDED) }, { content: toParts(`Explain ${ADDED}`) }))).toEqual([
      `injected: ${ADDED}`,
      `prompt: Explain ${ADDED}`,
    ])
  })

  test('a hook that sends the agent back to work is not the user, who may well repeat themselves', () => {
    const displayContent = toParts('Go on.')
    const items = read(
      { content: toParts('Go on.') },
      { content: toParts('Run the linter first.'), displayContent },
      { content: toParts('Go on.', ADDED), displayContent },
    )
    expect(items.map(({ kind }) => kind)).toEqual(['prompt', 'injected', 'prompt', 'injected'])
  })

  test("a long context after a command's output hides neither that nor its exit code", () => {
    const added = `<hook_context>${'All 12 tests passed. '.repeat(50)}</hook_context>`
    const call = { id: 'call', name: 'run_shell_command' }
    const output = `<untrusted_context>\nOutput: no\nExit Code: 3\nProcess Group PGID: 7\n</untrusted_context>\n\n${added}`
    const result = [{ functionResponse: { ...call, response: { output } } }]
    const toolCalls = [{ ...call, args: { command: 'make' }, status: 'success', result }]
    expect(read({ type: 'gemini', model: 'm', toolCalls }, { content: result })).toMatchObject([
      { kind: 'call' },
      { kind: 'result', text: 'no', status: 'error' },
      { kind: 'injected', text: added },
    ])
  })
})

describe('Qwen Code', () => {
  const ADDED = '<qwen:user-prompt-submit-context>\nBranch: main\n</qwen:user-prompt-submit-context>'
  const read = (...texts) =>
    inBrief(
      readItems(qwen, [
        { uuid: 'a', sessionId: 'one', timestamp, type: 'user', message: { parts: toParts(...texts) } },
      ]),
    )

  test("a hook's context after a prompt is not the user's", () => {
    expect(read('Add sizes.', ADDED)).toEqual(['prompt: Add sizes.', `injected: ${ADDED}`])
  })

  test('a tag that the user pastes is theirs', () => {
    expect(read(ADDED)).toEqual([`prompt: ${ADDED}`])
  })
})
