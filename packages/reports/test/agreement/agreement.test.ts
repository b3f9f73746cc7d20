import { expect, test } from 'vitest'
import { exportTotals } from '../../src/totals.ts'
import { filtersFor, indexMixedHome } from './home.ts'
import { RULES } from './rules.ts'

test('figures agree under every filter', async () => {
  const context = await indexMixedHome()
  const filters = await filtersFor(context)
  // Without these, the rules about unknowns would have nothing to check.
  expect(filters).toContainEqual({ model: '(model not recorded)' })
  expect(filters.some((filter) => exportTotals(context, filter).inputTokens === null)).toBe(true)

  const failures = Object.entries(RULES).flatMap(([rule, check]) => {
    for (const filter of filters) {
      try {
        check(context, filter)
      } catch (error) {
        return { rule, filter, error: (error as Error).stack?.split('\n', 4) }
      }
    }
    return []
  })
  expect(failures).toEqual([])
})
