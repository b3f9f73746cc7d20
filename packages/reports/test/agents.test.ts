/** What an agent does not record is unknown, with the reader's reason. */
import { join } from 'node:path'
import { writeSession } from '@tidemark/simulator/agents/all'
import { oldCopilot } from '@tidemark/simulator/agents/copilot'
import { gemini, oldGemini } from '@tidemark/simulator/agents/gemini'
import { openDatabase, saveSession } from '@tidemark/simulator/agents/opencode'
import { ORIGINAL, SESSION_ID, STORY } from '@tidemark/simulator/agents/story'
import { toLines, writeFile } from '@tidemark/simulator/files'
import { expect, onTestFinished, test } from 'vitest'
import { itemsOf, totalsOf } from '../../indexer/test/agents/answers.ts'
import { scratchHome } from '../../indexer/test/support/scratch-home.ts'
import { compare } from '../src/comparison/compare.ts'
import { overview } from '../src/overview.ts'
import { exportRequests } from '../src/requests.ts'
import { exportRounds } from '../src/rounds.ts'
import { viewSession } from '../src/session/session.ts'
import { exportTotals } from '../src/totals.ts'
import { ALL, contextOf } from './support/context.ts'

const told = (writer) => contextOf([{ write: (home) => writeSession(writer, home, ORIGINAL) }])

test('an unrecorded summarising call is not estimated', async () => {
  expect(exportRounds(await told(gemini), ALL).items).toMatchObject([
    {
      summarisingUsd: null,
      unknown: { summarisingUsd: expect.stringContaining('Gemini CLI does not record') },
    },
  ])
})

test('a format that hides rounds is not said to have had none', async () => {
  const context = await told(oldGemini)
  expect(compare(context, {})).toMatchObject({ sessionCount: 0, leftOut: { hiddenCount: 1 } })
  expect(overview(context, { minBytes: 0 })).toMatchObject({
    sessionCount: 1,
    neverCompacted: { sessionCount: 0 },
  })
  const { headline } = viewSession(context, { agent: 'gemini', sessionId: SESSION_ID })
  expect(headline).toContain('does not record compactions')
})

test("a run's total is no request, and without one the cost is partial", async () => {
  const whole = await told(oldCopilot)
  expect(exportTotals(whole, {})).toMatchObject({ requestCount: 8, isCostPartial: false })
  expect(exportRequests(whole, ALL).items[0]).toMatchObject({
    inputTokens: null,
    outputTokens: 110,
    costUsd: null,
  })

  const lines = toLines(oldCopilot.records?.(ORIGINAL).slice(0, -1))
  const cut = await contextOf([
    { write: (home) => writeFile(join(home, oldCopilot.path(SESSION_ID)), lines) },
  ])
  expect(exportTotals(cut, {})).toMatchObject({ requestCount: 8, isCostPartial: true })
})

test('a session that is read again replaces its earlier rows', async () => {
  const scratch = scratchHome()
  const database = openDatabase(scratch.home)
  onTestFinished(() => void database.close())
  const streaming = { ...STORY[9], text: 'Rec', tokens: { input: 1000, cached: 7000, output: 21 } }
  saveSession(database, { ...ORIGINAL, steps: [...STORY.slice(0, 9), streaming as never] })
  database.exec('update message set time_updated = time_updated - 1')
  await scratch.index()
  saveSession(database, ORIGINAL)
  const store = await scratch.index()
  expect(totalsOf(store)).toEqual({ input: 108_500, output: 1680, cached: 106_000 })
  expect(itemsOf(store, 'ses_0001', 'opencode').at(-1)).toMatchObject({ text: 'Recorded.' })
  expect(
    store.$client.prepare("select sum(json_array_length(items, '$.tuples')) from batches").pluck().get(),
  ).toBe(14)
})
