import { expect, test } from 'vitest'
import { readTermFilter } from '../../analysis/src/memory/prose/term-filter.ts'
import { cleanDetail, keptTermFilter, keptText } from '../src/kept-text.ts'

test('secrets are masked in reasons, answers, tasks and addresses', async () => {
  const detailWith = (text) => ({
    userWords: text,
    questions: [{ key: '0', question: text }],
    answers: [{ question: text, answer: text }],
    taskList: [{ text, status: 'done' as const }],
    task: { taskId: '1', text },
    git: { pullRequestUrl: text },
  })
  const token = `ghp_${'Ab1Cd2Ef3'.repeat(4)}`
  expect(await cleanDetail(detailWith(`Use ${token}`))).toEqual(detailWith('Use [masked]'))
})

test.each(['shell', 'web'])(
  'a long error line of a %s call is masked before it is shortened',
  async (tool) => {
    const text = `Error: ${'no '.repeat(60)}DB_PASSWORD=velvetmarmot ${'.'.repeat(27)}`
    const kept = await keptText({ kind: 'result', tool, status: 'error', text })
    expect(kept).toHaveLength(160)
    expect(kept.slice(-36)).toBe(`[masked] ${'.'.repeat(27)}`)
  },
)

test('a secret whose name is cut out of a long prompt is masked', async () => {
  const text = `${'word '.repeat(4000)}API_KEY=${'a1'.repeat(10_000)} end`
  expect(await keptText({ kind: 'prompt', text })).not.toContain('a1a1')
})

test("a file's term filter does not confirm a guess at its password", async () => {
  const holds = readTermFilter(await keptTermFilter('DB_HOST=heron\nDB_PASSWORD=marmot'))
  expect([holds('heron'), holds('marmot')]).toEqual([true, false])
})
