import { describeKeptList, listFates } from '@tidemark/contract/words/memory'
import { encryptedCodexThread } from '@tidemark/simulator/scenarios/codex-thread'
import { expect, test } from 'vitest'
import { memory } from '../../src/memory/memory.ts'
import { listLosses, viewRoundLosses } from '../../src/memory/round-losses.ts'
import { overview } from '../../src/overview.ts'
import { contextOf } from '../support/context.ts'

const [RULE, TASK, LATER] = [
  'Never push to the release branch.',
  'Rename the invoice columns.',
  'Update the billing docs.',
]

test('beside an encrypted summary a message that stayed is kept, and one that did not is unknown, never lost', async () => {
  const context = await contextOf([
    encryptedCodexThread([RULE, TASK, [RULE, TASK], LATER, [TASK, LATER], 'Thanks.']),
  ])
  const { sessionId, agent, rounds } = listLosses(context, { agent: 'codex' })
  expect(rounds).toMatchObject([
    {
      messages: { count: 2, missingCount: 0, unknownCount: 0 },
      losses: [],
      keptCount: null,
      lostCount: null,
    },
    { messages: { count: 3, missingCount: 0, unknownCount: 1 }, losses: [{ text: RULE, fate: null }] },
  ])
  expect(Object.keys(rounds[0].unknown)).toEqual(['keptCount', 'blurredCount', 'lostCount'])
  expect(rounds.map(({ messages }) => describeKeptList(messages))).toEqual([
    'It kept all your 2 messages word for word.',
    'Of your 3 messages: 2 stayed word for word; 1 did not stay, unless the summary retells it.',
  ])
  const [loss] = viewRoundLosses(context, { agent, sessionId, lane: 'main', roundNumber: 2 }).losses
  expect(listFates(loss).map(({ text }) => text)).toEqual([
    'Kept word for word in round 1',
    'Unknown after round 2',
  ])
  expect(loss.pinCommand).toContain(RULE)

  expect(overview(context, { minBytes: 0 })).toMatchObject({
    messages: { kept: 3, dropped: 0 },
    unlistedMessageCount: 1,
  })
  expect(memory(context, {})).toMatchObject({
    headline: 'Compactions kept ~3 of your messages. 1 may be gone by now.',
    keptListRoundCount: 2,
    byGeneration: [],
  })
})
