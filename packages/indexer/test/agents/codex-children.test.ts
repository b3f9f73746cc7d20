import { appendFileSync, rmSync } from 'node:fs'
import { event, message, meta, usageRecord } from '@tidemark/simulator/agents/codex'
import { readerFor } from '@tidemark/transcripts'
import { expect, test } from 'vitest'
import { scratchHome, sessionOf } from '../support/scratch-home.ts'
import { itemsOf, toJsonl, totalsOf } from './answers.ts'

const idAt = (moment: number) => `01a0000${moment}-0000-7000-8000-000000000000`
const [PARENT, PARENT_TURN, CHILD, CHILD_TURN] = [1, 2, 3, 4].map(idAt)
const SPAWNED = { source: { subagent: { thread_spawn: { parent_thread_id: PARENT } } } }
const pathOf = (id) => `.codex/sessions/2026/03/02/rollout-2026-03-02T09-00-00-${id}.jsonl`
const lines = (records) =>
  toJsonl(
    records.map((record, ordinal) => ({ timestamp: new Date(1e12 + ordinal * 1000), ordinal, ...record })),
  )

function turn(id, input: number, totalInput: number, hasRecord = false) {
  const info = {
    total_token_usage: { input_tokens: totalInput, output_tokens: totalInput / 100 },
    last_token_usage: { input_tokens: input, output_tokens: input / 100 },
  }
  return [
    event('task_started', { turn_id: id }),
    message('assistant', `Read ${input}.`),
    ...(hasRecord ? [usageRecord(`response ${input}`, { input, cached: 0, output: input / 100 })] : []),
    event('token_count', { info }),
  ]
}

const parent = lines([meta(PARENT), ...turn(PARENT_TURN, 5000, 5000, true)])
const BOTH = { input: 12_000, output: 120, cached: 0 }

test.each([
  ['a subagent', SPAWNED, 0],
  ['a subagent whose copy begins in mid-turn', SPAWNED, 1],
  ['a fork', { forked_from_id: PARENT }, 0],
])("the counts that %s copies without their usage records are the parent's", async (_name, fields, cut) => {
  const copy = turn(PARENT_TURN, 5000, 5000).slice(cut)
  const child = lines([meta(CHILD, fields), meta(PARENT), ...copy, ...turn(CHILD_TURN, 7000, 12_000, true)])
  const files = [
    [PARENT, parent],
    [CHILD, child],
  ]
  for (const order of [files, files.toReversed()]) {
    const scratch = scratchHome()
    for (const [id, text] of order) {
      const path = scratch.write(pathOf(id), text)
      await scratch.index()
      rmSync(path)
    }
    const store = await scratch.index()
    expect(totalsOf(store)).toEqual(BOTH)
    expect(sessionOf(store, PARENT, 'codex').lanes[0].requests.map((each) => each.contextTokens)).toEqual([
      5000,
    ])
  }
})

test.each([
  ['that began empty', {}, turn(CHILD_TURN, 7000, 7000)],
  ['from before turns had ids', {}, turn('rollout-1', 7000, 7000)],
  [
    'that was forked',
    { forked_from_id: PARENT },
    [...turn(PARENT_TURN, 5000, 5000), ...turn(CHILD_TURN, 7000, 12_000)],
  ],
])('a subagent %s keeps its own work when Codex migrates it', async (_name, fields, records) => {
  const migrated = meta(CHILD, { ...SPAWNED, ...fields, subagent_history_start_ordinal: records.length + 1 })
  for (const wasIndexed of [false, true]) {
    const scratch = scratchHome()
    scratch.write(pathOf(PARENT), parent)
    scratch.write(pathOf(CHILD), lines([meta(CHILD, { ...SPAWNED, ...fields }), ...records]))
    if (wasIndexed) await scratch.index()
    const path = scratch.write(pathOf(CHILD), lines([migrated, ...records]))
    const store = await scratch.index()
    expect(totalsOf(store)).toEqual(BOTH)
    const items = itemsOf(store, PARENT, 'codex', 1)
    expect(items.map(({ text }) => text)).toEqual(['Read 7000.'])
    expect(readerFor('codex').readAt(path, items[0].locator)).toMatchObject([{ text: 'Read 7000.' }])

    const resumed = turn(idAt(5), 9000, 21_000).map((record, index) => ({ ...record, ordinal: 50 + index }))
    appendFileSync(path, lines(resumed))
    expect(totalsOf(await scratch.index()).input).toBe(21_000)
  }
})
