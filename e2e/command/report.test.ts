import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { writeClaudeSession } from '@tidemark/simulator/scenarios/small-sessions'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

test('where every session is automated, it gives the spend and the way to the rest', async () => {
  const home = homeWith()
  writeClaudeSession(home, 'script', '/shop', { entrypoints: Array(100).fill('sdk-cli') })
  const { stdout } = await runTidemark(home, ['report'])
  expect(stdout).toContain('--automated include')
  // 100,000 tokens at $3 a million.
  expect(stdout).toMatch(/Spend +\$0\.30/)
})

test('it calls only a model with no price unpriced, and an unknown cost is not zero', async () => {
  const home = homeWith(
    new ClaudeTranscript({ model: 'house-model' })
      .prompt('Go.')
      .reply({ contextTokens: 90_000 })
      .compact()
      .reply(),
  )
  const folder = join(home, '.copilot/session-state/one')
  mkdirSync(folder, { recursive: true })
  const data = { model: 'gpt-5.4', content: 'Done.', outputTokens: 50 }
  const reply = { id: 'e1', type: 'assistant.message', timestamp: new Date().toISOString(), data }
  writeFileSync(join(folder, 'events.jsonl'), `${JSON.stringify(reply)}\n`)
  const { stdout } = await runTidemark(home, ['report'])
  expect(stdout).toMatch(/Unpriced +house-model\n/)
  expect(stdout).toMatch(/Summarising +unknown, and left out\n/)
  const { unknown } = JSON.parse((await runTidemark(home, ['report', '--json', '--agent', 'copilot'])).stdout)
  expect(unknown.rereadRate).toContain('do not record the context')
})
