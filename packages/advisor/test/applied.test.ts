import { expect, test } from 'vitest'
import { listApplied, toAppliedEvents } from '../src/applied.ts'

const DAY_MS = 86_400_000
const on = (day: number, event: object) => ({ atMs: day * DAY_MS, ...event })
const install = (agent = 'codex', folder = null) => ({ type: 'apply', kind: 'hook', agent, folder })
const uninstall = { type: 'uninstall', agent: 'codex', folder: null }
const set = (model = 'opus') => ({
  type: 'apply',
  kind: 'auto-compact',
  agent: 'claude-code',
  folder: null,
  model,
})

/** For each change: its first and last day, then those of each pause. */
const daysOf = (...lines: unknown[]) =>
  listApplied(toAppliedEvents(lines)).map((each) =>
    [each, ...each.pauses].flatMap(({ fromMs, toMs }) => [fromMs / DAY_MS, toMs / DAY_MS]),
  )

test('installing again keeps the day, even straight after an uninstall', () => {
  expect(daysOf(on(1, install()), on(5, install()), on(8, uninstall), on(8.5, install()))).toEqual([
    [1, Infinity, 8, 8.5],
  ])
})

test('an uninstall ends only that agent and place, and a later install begins anew', () => {
  expect(
    daysOf(
      on(1, install()),
      on(1, install('pi')),
      on(2, install('codex', 7)),
      on(8, uninstall),
      on(9, uninstall),
      on(20, install()),
    ),
  ).toEqual([
    [1, 8],
    [1, Infinity],
    [2, Infinity],
    [20, Infinity],
  ])
})

test('a setting ends with the next of its model, or with an undo', () => {
  expect(
    daysOf(
      on(1, set()),
      on(2, set('sonnet')),
      on(9, set()),
      on(20, { type: 'undo' }),
      on(21, { type: 'undo' }),
    ),
  ).toEqual([
    [1, 9],
    [2, 21],
    [9, 20],
  ])
})

test('a slip that is undone at once only pauses the setting before it', () => {
  expect(daysOf(on(1, set()), on(9, set()), on(9.25, { type: 'undo' }))).toEqual([
    [1, Infinity, 9, 9.25],
    [9, 9.25],
  ])
})

test('switching the advisor off pauses the hook, and no threshold', () => {
  expect(
    daysOf(
      on(1, install()),
      on(1, set()),
      on(3, { type: 'disable' }),
      on(4, { type: 'disable' }),
      on(6, { type: 'enable' }),
    ),
  ).toEqual([
    [1, Infinity, 3, 6],
    [1, Infinity],
  ])
})

test('lines that are no events are passed over', () => {
  expect(
    daysOf(
      null,
      5,
      { type: 'apply', atMs: 1 },
      { ...install(), atMs: 1e300 },
      on(1, { type: 'undo' }),
      on(2, install()),
    ),
  ).toEqual([[2, Infinity]])
})
