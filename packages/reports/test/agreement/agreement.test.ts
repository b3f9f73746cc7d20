import { SessionQuery } from '@tidemark/contract/pages/sessions'
import { expect, test } from 'vitest'
import { listSessions } from '../../src/session-list.ts'
import { sources } from '../../src/sources.ts'
import { exportTotals } from '../../src/totals.ts'
import { filtersFor, indexMixedHome } from './home.ts'
import { RULES } from './rules.ts'

test('figures agree under every filter', async () => {
  const context = await indexMixedHome()
  const filters = await filtersFor(context)
  // Without these, some rules would have nothing to check.
  expect(filters).toContainEqual({ model: '(model not recorded)' })
  expect(exportTotals(context, { automated: 'only' }).roundCount).toBeGreaterThan(0)
  expect(filters.some((filter) => exportTotals(context, filter).inputTokens === null)).toBe(true)

  const { unpricedModels } = sources(context)
  expect(unpricedModels).not.toEqual([])
  for (const { model, sessionCount } of unpricedModels)
    expect(listSessions(context, SessionQuery.parse({ unpriced: model, automated: 'include' })).total).toBe(
      sessionCount,
    )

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
}, 600_000)
