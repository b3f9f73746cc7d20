import { expect, test } from 'vitest'
import { Pacing } from '../src/pacing.ts'

function changedAfterTaking(durationMs) {
  const pacing = new Pacing()
  pacing.noteDerived(1, durationMs)
  pacing.noteChange(1, 0)
  return pacing
}

test('a quick session never waits', () => {
  const pacing = changedAfterTaking(100)
  expect([pacing.isPostponed(1, 0), pacing.takeDue(10_000)]).toEqual([false, false])
})

test('a slow session waits for a pause of twice its duration, and is then due once', () => {
  const pacing = changedAfterTaking(3000)
  pacing.noteChange(1, 5000)
  expect([pacing.isPostponed(1, 10_999), pacing.isPostponed(2, 10_999)]).toEqual([true, false])
  expect([10_999, 11_000, 11_001].map((nowMs) => pacing.takeDue(nowMs))).toEqual([false, true, false])
  expect(pacing.isPostponed(1, 11_001)).toBe(false)
})

test('a slow session that never pauses is still derived', () => {
  const pacing = changedAfterTaking(1000)
  pacing.noteChange(1, 29_900)
  expect([pacing.isPostponed(1, 29_999), pacing.isPostponed(1, 30_000)]).toEqual([true, false])
})
