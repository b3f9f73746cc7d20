import { expect, test } from 'vitest'
import { cleanDetail } from '../src/kept-text.ts'

test('secrets are masked in reasons, answers and tasks', async () => {
  const detailWith = (text) => ({
    userWords: text,
    answers: [{ question: text, answer: text }],
    taskList: [{ text, status: 'done' as const }],
    task: { taskId: '1', text },
  })
  const token = `ghp_${'Ab1Cd2Ef3'.repeat(4)}`
  expect(await cleanDetail(detailWith(`Use ${token}`))).toEqual(detailWith('Use [masked]'))
})
