import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { exportAll, hasCorpus, readShared, SHARED } from '../support/corpus.ts'
import { BUILT, removeFolder, runTidemark, scratchFolder } from '../support/tidemark.ts'

// The runner fails a file that has no test, even a skipped one.
const names = hasCorpus ? readdirSync(join(SHARED, 'reported')) : ['(none)']

test.skipIf(!hasCorpus).each(names)('the reported input %s', async (name) => {
  const {
    totals: { requests, ...tokens },
    rounds,
    costUsd,
    command,
  } = readShared(`reported/${name}/expected.json`)
  const home = scratchFolder()
  onTestFinished(() => removeFolder(home))
  cpSync(join(SHARED, 'reported', name), home, { recursive: true })
  const [totals, foundRounds] = await exportAll(home, ['totals'], ['rounds'])

  expect(totals).toMatchObject(requests === undefined ? tokens : { ...tokens, requestCount: requests })
  expect(foundRounds).toMatchObject(rounds)
  if (costUsd !== undefined) expect(totals.costUsd).toBeCloseTo(costUsd, 4)
  if (!command) return

  const input = command.stdin ? readFileSync(join(home, command.stdin), 'utf8') : ''
  const { code, stdout, stderr } = await runTidemark(home, command.args, {}, BUILT, input)
  expect(code, stderr).toBe(0)
  if (command.prints) expect(stdout).toContain(command.prints)
  if (command.neverPrints) expect(stdout).not.toContain(command.neverPrints)
  if (command.rows) expect(JSON.parse(stdout)).toHaveLength(command.rows)
})
