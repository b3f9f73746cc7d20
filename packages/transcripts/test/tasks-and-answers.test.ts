import { expect, test } from 'vitest'
import { keyedAnswers } from '../src/answers.ts'
import { partItems } from '../src/opencode/parts.ts'
import { toCall } from '../src/tool-calls.ts'

test.each([
  [
    'Codex',
    {
      plan: [
        { step: 'Parse', status: 'completed' },
        { step: 'Print', status: 'pending' },
      ],
    },
  ],
  [
    'Gemini CLI',
    {
      todos: [
        { description: 'Parse', status: 'completed' },
        { description: 'Print', status: 'blocked' },
      ],
    },
  ],
  ['Copilot CLI', { todos: '## Plan\r\n- [x] Parse\r\n- [ ] Print\r\n' }],
])('the task list of %s', (_agent, input) => {
  expect(toCall({ name: 'todo', tool: 'todo', callId: 't', input, cwd: null }).detail?.taskList).toEqual([
    { text: 'Parse', status: 'done' },
    { text: 'Print', status: 'pending' },
  ])
})

test.each([
  ['{"answers":{"db":{"answers":["SQLite"]},"skipped":{"answers":[]}}}', 'db'],
  ['{"answers":{"0":"SQLite"}}', '0'],
])('answers in JSON: %s', (text, key) =>
  expect(keyedAnswers(text)).toEqual([{ key, question: '', answer: 'SQLite' }]),
)

test("OpenCode's refusal carries the user's reason", () => {
  const error =
    'The user rejected permission to use this specific tool call with the following feedback: use yarn'
  const part = { type: 'tool', tool: 'bash', callID: 't', state: { status: 'error', error } }
  expect(partItems(part, 'reply', null)?.[1]).toMatchObject({
    status: 'refused',
    detail: { userWords: 'use yarn' },
  })
})
