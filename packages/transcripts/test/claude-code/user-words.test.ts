import { describe, expect, test } from 'vitest'
import { assistant, readRecords, user } from './support.ts'

const call = (name, input) => assistant([{ type: 'tool_use', id: 't', name, input }])
const result = (content, block = {}) => user([{ type: 'tool_result', tool_use_id: 't', content, ...block }])
const queue = (operation, content?) => ({ type: 'queue-operation', operation, content })
const detailsOf = (records) => readRecords(records).items.map(({ detail }) => detail)

function promptsOf(version, operations) {
  const { items } = readRecords([user('Start', { version }), ...operations])
  return items.filter(({ kind }) => kind === 'prompt').map(({ text }) => text)
}

describe('queued messages', () => {
  test('one that was handed to the model in mid-turn is a prompt, and no other', () => {
    expect(
      promptsOf('2.1.30', [
        queue('enqueue', 'Taken back'),
        queue('popAll', 'Taken back'),
        queue('enqueue', 'Starts the next turn'),
        queue('enqueue', '<task-notification>done</task-notification>'),
        queue('enqueue', '/skills'),
        queue('enqueue', '/etc/hosts is off limits'),
        queue('dequeue'),
        ...Array.from({ length: 4 }, () => queue('remove')),
      ]),
    ).toEqual(['Start', '/etc/hosts is off limits'])
  })

  test('a newer client records the message again, and it counts once', () => {
    const attachment = { type: 'queued_command', commandMode: 'prompt', prompt: 'Add a test' }
    expect(
      promptsOf('2.1.150', [
        queue('enqueue', 'Add a test'),
        queue('remove'),
        { type: 'attachment', attachment },
      ]),
    ).toEqual(['Start', 'Add a test'])
  })
})

test('each answer comes with its question, quotation marks and all', () => {
  const text = 'Answered: "Name it "a", "b" or not?"="Call it "b"", "Push?"="No". You can go on.'
  expect(detailsOf([call('AskUserQuestion', {}), result(text)])[1]?.answers).toEqual([
    { question: 'Name it "a", "b" or not?', answer: 'Call it "b"' },
    { question: 'Push?', answer: 'No' },
  ])
})

test.each([
  ["Use yarn\n\nNote: The user's next message may matter.", 'Use yarn'],
  ['The user wants to clarify these questions.\n Ask them.', undefined],
])("the client's own words are no reason for refusing: %j", (said, userWords) => {
  const refusal = result(`The user doesn't want to proceed; the user said:\n${said}`, { is_error: true })
  expect(detailsOf([refusal])[0]?.userWords).toBe(userWords)
})

test('task tools give the list or its changes', () => {
  expect(
    detailsOf([
      call('TodoWrite', { todos: [{ content: 'Parse', status: 'in_progress' }] }),
      call('TaskCreate', { subject: 'Print', description: 'At length' }),
      result('Task #4 created successfully: Print'),
      call('TaskUpdate', { taskId: '4', status: 'completed', description: 'More' }),
    ]),
  ).toEqual([
    { taskList: [{ text: 'Parse', status: 'active' }] },
    { task: { text: 'Print', status: 'pending' } },
    { task: { taskId: '4' } },
    { task: { taskId: '4', status: 'done' } },
  ])
})
