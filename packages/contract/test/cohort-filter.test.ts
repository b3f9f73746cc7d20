import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { COHORT_KEYS, formatCohortFilter, parseCohortFilter } from '../src/words/cohort-filter.ts'

test.each([
  ['project:shop since:2026-03-01', { project: 'shop', since: '2026-03-01' }],
  ['Project=shop, TYPE=debugging', { project: 'shop', type: 'debugging' }],
  ['project=shop,model=opus', { project: 'shop', model: 'opus' }],
  [
    ' until: March 3, 2026  project:C:\\My Work\\shop ',
    { until: 'March 3, 2026', project: 'C:\\My Work\\shop' },
  ],
  ['project:"my shop" since:2026-03-01 10:30', { project: 'my shop', since: '2026-03-01 10:30' }],
  ['project:/work/prototype:2', { project: '/work/prototype:2' }],
  ['', {}],
  ['shop', null],
  ['colour:red', null],
  ['project:', null],
  ['project:shop project:blog', null],
])('%j is %j', (text, filter) => {
  expect(parseCohortFilter(text)).toEqual(filter)
})

test('what is written can be read again', async () => {
  const value = fc.stringMatching(/^[\w/][\w/ ,:.-]{0,12}\w$/)
  const filters = fc.dictionary(fc.constantFrom(...COHORT_KEYS), value)
  const property = fc.property(filters, (filter) => {
    expect(parseCohortFilter(formatCohortFilter(filter))).toEqual({ ...filter })
  })
  await fc.assert(property, { seed: 1 })
})
