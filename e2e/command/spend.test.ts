import { BranchWork } from '@tidemark/simulator/scenarios/branch-work'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

test('it prints what a pull request cost, and a branch name stays text', async () => {
  const home = homeWith()
  const url = 'https://github.com/acme/shop/pull/12'
  // Each request costs $1.
  new BranchWork('one', Date.UTC(2026, 3, 1))
    .on('main', 1)
    .on('cart', 2)
    .compact()
    .open(url)
    .on('=cmd\u001b[2J', 5)
    .write(home)
  const run = async (...args) => (await runTidemark(home, args)).stdout

  const lines = (await run('spend', '--by', 'pull-request'))
    .split('\n')
    .map((line) => line.trim().split(/ {2,}/))
  expect(lines.slice(1, 4)).toEqual([
    ['$4.00', '25%', '1', '4', '1', url],
    ['$5.00', '0', '5', '1', 'No pull request recorded'],
    ['$9.00', '1', '9', '1', 'In all'],
  ])
  expect(await run('spend', '--by', 'branch')).not.toContain('\u001b')
  expect(await run('export', 'totals', '--by', 'branch', '--format', 'csv')).toMatch(
    /^key,repository,.*\n'=cmd/,
  )
  expect(JSON.parse(await run('export', 'totals', '--branch', 'CART'))).toMatchObject({
    costUsd: 3,
    roundCount: 1,
  })
  expect((await runTidemark(home, ['export', 'rounds', '--by', 'day'])).code).toBe(2)
})
