/** The ledger and the handoff work on every version of every agent's format. */
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { ORIGINAL, SESSION_ID, WORDS } from '@tidemark/simulator/agents/story'
import { sessionIdIn } from '@tidemark/simulator/agents/writer'
import { describe, expect, test } from 'vitest'
import { exportFacts } from '../../src/memory/facts.ts'
import { viewHandoff } from '../../src/memory/handoff.ts'
import { ALL, contextOf } from '../support/context.ts'

/** The test run's fate and the edit's. pi keeps the last steps, Gemini CLI the turn; Qwen Code re-attaches the file. */
const STILL_SEEN = { pi: ['kept', 'lost'], gemini: ['kept', 'kept'], qwen: ['lost', 'kept'] }

describe.each(WRITERS)('$name', (writer) => {
  const told = () => contextOf([{ write: (home) => writeSession(writer, home, ORIGINAL) }])

  test('what the summary omits is lost, unless the agent preserved or re-attached it', async () => {
    const { items } = exportFacts(await told(), ALL)
    const fateOf = (pattern) => items.find(({ text }) => pattern.test(text))?.fate
    if (writer.lacks?.includes('rounds')) return expect(items).toEqual([])
    expect([fateOf(/^`node --test` worked/), fateOf(/^Edited .*quince\.js/)]).toEqual(
      STILL_SEEN[writer.agent] ?? ['lost', 'lost'],
    )
    expect(items.map(({ text }) => text)).toContain(WORDS.firstPrompt)
  })

  test('the handoff has the goal, the test run, the commit and the last words', async () => {
    const query = { agent: writer.agent, sessionId: sessionIdIn(writer, SESSION_ID), budgetTokens: 2000 }
    const text = viewHandoff(await told(), query).markdown
    for (const part of [
      WORDS.firstPrompt,
      '`node --test` passed',
      '1a2b3c4',
      'quince.js',
      WORDS.secondPrompt,
    ])
      expect(text).toContain(part)
  })
})
