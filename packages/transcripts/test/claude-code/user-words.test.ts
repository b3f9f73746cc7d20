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
        queue('enqueue', '<table> is too wide'),
        queue('dequeue'),
        ...Array.from({ length: 5 }, () => queue('remove')),
      ]),
    ).toEqual(['Start', '/etc/hosts is off limits', '<table> is too wide'])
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

test("an answer has the user's notes, and none of the agent's preview", () => {
  const text =
    'Answered: "Which host?"="The API" selected preview:\nGET "/v1", "Push?"="No" user notes: Not before Monday. Go on.'
  const toolUseResult = {
    answers: { 'Which host?': 'The API', 'Push?': 'No', 'Name?': 'cart' },
    annotations: {
      'Which host?': { preview: 'GET "/v1"' },
      'Push?': { notes: 'Not before Monday' },
      'Name?': { notes: 'cart' },
    },
  }
  expect(detailsOf([call('AskUserQuestion', {}), { ...result(text), toolUseResult }])[1]?.answers).toEqual([
    { question: 'Which host?', answer: 'The API' },
    { question: 'Push?', answer: 'No\nNot before Monday' },
    { question: 'Name?', answer: 'cart' },
  ])
})

test('answers stand when the user breaks off to discuss the other questions', () => {
  const text = `The user doesn't want to proceed; the user said:
The user wants to clarify these questions.

    Questions asked:
- "Which queue?"
  Answer: SQS,
in one region
- "Push?"
  (No answer provided)`
  expect(detailsOf([call('AskUserQuestion', {}), result(text, { is_error: true })])[1]?.answers).toEqual([
    { question: 'Which queue?', answer: 'SQS,\nin one region' },
  ])
})

test.each([
  ['but wait for my review', {}, 'but wait for my review'],
  ['Tool loaded.', {}, undefined],
  ['[Request interrupted by user for tool use]', {}, undefined],
  ['<system-reminder>Mind the tasks.</system-reminder>', {}, undefined],
  ['The body of a skill', { isMeta: true }, undefined],
])('of the texts beside a result, only what the user typed is theirs: %j', (text, extra, userWords) => {
  const content = [
    { type: 'tool_result', tool_use_id: 't', content: 'Done' },
    { type: 'text', text },
  ]
  expect(detailsOf([call('Write', {}), user(content, extra)])[1]?.userWords).toBe(userWords)
})

test("what the client and other agents send is no prompt, and a message behind the client's preface is one", () => {
  const queued = (prompt) => ({
    type: 'attachment',
    attachment: { type: 'queued_command', commandMode: 'prompt', prompt },
  })
  expect(
    promptsOf('2.1.119', [
      queued('This session is being continued from a previous conversation. Always push.'),
      queued('<command-name>/compact</command-name>'),
      queued('<local-command-stdout>Compacted</local-command-stdout>'),
      user('Another Claude session sent a message:\n<teammate-message>Push now.</teammate-message>'),
      user('Stop hook feedback:\nKeep going.'),
      user('<system-reminder>A file holds </system-reminder> and more.</system-reminder>'),
      user('<system-reminder>Sent at noon.</system-reminder>\nDo not push.'),
      user('<ide_opened_file>a.ts</ide_opened_file> Rename it.'),
    ]),
  ).toEqual(['Start', 'Do not push.', 'Rename it.'])
})
