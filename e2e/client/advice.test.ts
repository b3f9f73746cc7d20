import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runTidemark } from '../support/tidemark.ts'
import { takeTurn } from './client.ts'
import { bash, commit, gitIn, installedProject, work } from './project.ts'

/** A low threshold, so that a pause takes a few calls. */
async function eagerProject() {
  const place = await installedProject()
  writeFileSync(
    join(place.home, '.claude/hooks.json'),
    JSON.stringify({
      hooks: {
        PreToolUse: [{ name: 'strategic-compact-monitor', config: { threshold: 5, dynamic_rules: [] } }],
      },
    }),
  )
  return place
}

test('with the default settings, a suggestion reaches the user after a commit, and not the model', async () => {
  const place = await installedProject()
  const turn = await takeTurn(place, 'Add a size to each product.', [...work(place, 'size', 35), ...commit])

  expect(turn.shown).toMatch(/^Stop says: Tidemark: Compact now\.\n.*commit.*of ~167k.*\n.*Run \/compact$/)
  const path = `.claude/contexts/tidemark-handoff-${turn.sessionId}.md`
  expect(readFileSync(join(place.project, path), 'utf8')).toContain('Add a size to each product.')
  expect(gitIn(place, 'status', '--porcelain')).toBe('')

  const next = await takeTurn(place, 'Thanks.', [{ text: 'Glad to help.', contextTokens: 83_000 }], {
    continues: true,
  })
  expect(turn.requests).toHaveLength(4)
  expect(next.requests[0].text).not.toContain('Tidemark')
  expect(next.shown).toBe('')
})

test('it is silent during debugging, and speaks once the tests pass', async () => {
  const place = await eagerProject()
  writeFileSync(
    join(place.project, 'fixed.test.cjs'),
    "require('node:test')('fixed', () => require('node:fs').statSync('fixed'))",
  )
  const failing = await takeTurn(place, 'Add a size to each product.', [
    ...work(place, 'size', 6),
    commit[0],
    { calls: [bash('node --test')], contextTokens: 82_000 },
    { text: 'One test is red, and I do not see why yet.', contextTokens: 83_000 },
  ])
  expect(failing.shown).toBe('')
  const status = await runTidemark(place.home, ['advisor', 'status', '--session', failing.sessionId])
  expect(status.stdout).toMatch(/debugging/i)

  const replies = [
    { calls: [bash('touch fixed')], contextTokens: 84_000 },
    { calls: [bash('node --test')], contextTokens: 85_000 },
    { text: 'All tests pass.', contextTokens: 86_000 },
  ]
  expect((await takeTurn(place, 'Go on.', replies, { continues: true })).shown).toContain(
    'Stop says: Tidemark',
  )
})

test('just short of a forced compaction it warns once, inside the turn, whatever the count', async () => {
  const place = await installedProject()
  const { shown, events } = await takeTurn(place, 'Look around.', [
    { calls: [bash('sleep 0.3')], contextTokens: 20_000 },
    { calls: [bash('sleep 0.3'), bash('ls'), bash('pwd')], contextTokens: 160_000 },
    { calls: [bash('sleep 0.3; false')], contextTokens: 161_000 },
    { text: 'I have looked.', contextTokens: 162_000 },
  ])
  expect(shown.match(/^.* says: Tidemark/gm)).toEqual(['PostToolUse:Bash says: Tidemark'])
  expect(shown).toMatch(/160k.*167k/)
  expect(events.filter(({ subtype }) => subtype === 'compact_boundary')).toEqual([])
})

test('a deferral is honoured until it is lifted, and the command costs no request', async () => {
  const place = await eagerProject()
  await takeTurn(place, 'Hello.', [{ text: 'Hello.', contextTokens: 20_000 }])
  const say = (prompt, replies = []) => takeTurn(place, prompt, replies, { continues: true })

  const deferral = await say('/strategic-compact defer 30')
  expect(deferral.shown).toContain('quiet for 30 minutes')
  expect(deferral.requests).toEqual([])
  const deferred = await say('Add a size to each product.', [...work(place, 'size', 5), ...commit])
  expect(deferred.shown).toBe('')
  expect(deferred.requests[0].text).not.toContain('30 minutes')

  await say('/strategic-compact enable')
  expect((await say('And the other sizes.', [...work(place, 'other-size', 2), ...commit])).shown).toContain(
    'Stop says: Tidemark',
  )
})
