import { SESSION_ID } from '@tidemark/simulator/agents/story'
import { expect, test } from 'vitest'
import { scratchHome, sessionOf } from '../support/scratch-home.ts'
import { toJsonl } from './answers.ts'

const [FIRST, SECOND] = ['claude-fable-5', 'claude-opus-4-8']
const served = { input_tokens: 5200, output_tokens: 70 }
const declined = (output_tokens: number) => ({
  input_tokens: 10,
  cache_read_input_tokens: 5000,
  output_tokens,
})
const fellBack = (output: number) => ({
  ...served,
  iterations: [
    { type: 'message', model: FIRST, ...declined(output) },
    { type: 'fallback_message', model: SECOND, ...served },
  ],
})
const CHARGE = { model: FIRST, usage: { inputTokens: 10, cacheReadTokens: 5000, outputTokens: 40 } }

test.each([
  ['an attempt that gave output is billed at its own model', [[SECOND, fellBack(40)]], [CHARGE]],
  ['an attempt that gave none is free', [[SECOND, fellBack(0)]], []],
  [
    'lines from before the fallback are that attempt',
    [
      [FIRST, declined(1)],
      [FIRST, fellBack(40)],
    ],
    [CHARGE],
  ],
  [
    "the API's own compaction is billed beside the reply",
    [
      [
        SECOND,
        {
          ...served,
          iterations: [
            { type: 'compaction', ...declined(40) },
            { type: 'message', ...served },
          ],
        },
      ],
    ],
    [{ ...CHARGE, model: SECOND }],
  ],
])('%s', async (_name, lines, extraCharges) => {
  const scratch = scratchHome()
  const records = lines.map(([model, usage], index) => ({
    type: 'assistant',
    uuid: `u${index}`,
    sessionId: SESSION_ID,
    requestId: 'r',
    message: { id: 'm', model, usage, content: [] },
  }))
  scratch.write(`.claude/projects/orchard/${SESSION_ID}.jsonl`, toJsonl(records))
  expect(sessionOf(await scratch.index(), SESSION_ID).billedRequests).toMatchObject([
    {
      model: SECOND,
      contextTokens: 5200,
      usage: { inputTokens: 5200, cacheReadTokens: 0, outputTokens: 70 },
      extraCharges,
    },
  ])
})
