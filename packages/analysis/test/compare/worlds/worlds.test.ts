import { expect, test } from 'vitest'
import { CHECKS, runCheck } from './acceptance.ts'

const RUN_COUNT = 50

test.each(CHECKS.filter((check) => check.isQuick))('$name', (check) => {
  const { testableCount, share, isMet } = runCheck(check, RUN_COUNT)
  expect(testableCount).toBe(RUN_COUNT)
  expect(isMet, `reached ${share}, against ${JSON.stringify(check.accept)}`).toBe(true)
})
