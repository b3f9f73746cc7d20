import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DRIVERS } from './drivers/index.ts'
import { expectTotalsAsServed, exported, openSession, projectWith } from './project.ts'

test.each(DRIVERS)('$agent: the totals are what was served, and both rounds are found', async (driver) => {
  const { agent, fullContextTokens } = driver
  const place = projectWith(driver)
  const file = join(place.project, 'sizes.js')
  const session = await openSession(driver, place)

  await session.say('Add a size to each product.', [
    { calls: [driver.write(file, 'export const size = 1\n')], contextTokens: 20_000 },
    { calls: [driver.shell('seq 500')], contextTokens: 21_000 },
    { text: 'The sizes are in.', contextTokens: 22_000 },
  ])
  await session.say('Check them.', [
    { calls: [driver.shell('cat sizes.js')], contextTokens: fullContextTokens },
    { calls: [driver.shell('sleep 1; seq 500')], contextTokens: 9000 },
    { text: 'They are right.', contextTokens: 9000 },
  ])
  await session.say('Anything else?', [{ text: 'Only the prices.', contextTokens: 30_000 }])
  await session.compact()
  await session.say('Thanks.', [{ text: 'Glad to help.', contextTokens: 8000 }])
  await session.quit()

  expect(readFileSync(file, 'utf8')).toBe('export const size = 1\n')
  await expectTotalsAsServed(driver, place, session.requests)
  const rounds = await exported(place, 'rounds')
  expect(rounds.toSorted((a, b) => a.roundNumber - b.roundNumber)).toMatchObject([
    { agent, contextBeforeTokens: fullContextTokens, contextAfterTokens: 9000 },
    { agent, contextBeforeTokens: 30_000, contextAfterTokens: 8000 },
  ])
})
