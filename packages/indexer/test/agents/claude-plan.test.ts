import { listStateEntries, readHistory, stateAt } from '@tidemark/analysis/memory'
import { CWD, SESSION_ID } from '@tidemark/simulator/agents/story'
import { expect, test } from 'vitest'
import { scratchHome, sessionOf } from '../support/scratch-home.ts'
import { toJsonl } from './answers.ts'

test('the plan that the client last re-attached is the plan in hand, whatever its name', async () => {
  const scratch = scratchHome()
  const records = ['/notes/old-heron.md', '/notes/quiet-otter.md'].map((planFilePath) => ({
    type: 'attachment',
    uuid: planFilePath,
    sessionId: SESSION_ID,
    attachment: { type: 'plan_file_reference', planFilePath, planContent: '1. Prune' },
  }))
  scratch.write(`.claude/projects/orchard/${SESSION_ID}.jsonl`, toJsonl(records))
  const [lane] = sessionOf(await scratch.index(), SESSION_ID).lanes
  const history = readHistory(lane, CWD, scratch.options.userCommands)
  expect(stateAt(history, listStateEntries(history))).toMatchObject([
    { kind: 'plan', text: '/notes/quiet-otter.md' },
  ])
})
