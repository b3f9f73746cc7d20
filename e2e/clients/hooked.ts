/** What the tests of the hook in several clients have in common. */
import { join } from 'node:path'
import { expect } from 'vitest'
import type { Place } from '../client/client.ts'
import type { Reply } from '../client/mock-api.ts'
import { BUILT, runTidemark } from '../support/tidemark.ts'
import { type Driver, writeSettings } from './driver.ts'
import type { Served } from './mock/api.ts'
import { projectWith } from './project.ts'

export const PIN = 'Ask before pushing.'
export const RULE = 'Add the sizes, and never touch the invoices.'
export const NOTE = "Tidemark's record of this session"
export const PASSING_TEST = `echo "require('node:test')('sizes', () => {})" > sizes.test.cjs && node --test`

export const timesIn = ({ text }: { text: string }, words: string) => text.split(words).length - 1
export const turnsOf = (requests: Served[]) => requests.filter(({ purpose }) => purpose === 'turn')
/** The latest note, and all that follows it. */
export const noteIn = ({ text }: Served) => ({ text: text.slice(text.lastIndexOf(NOTE)) })

export async function tidemarkIn({ home, project }: Place, ...args: string[]) {
  const { code, stdout, stderr } = await runTidemark(home, args, {}, [
    'sh',
    '-c',
    'cd "$0" && exec "$@"',
    project,
    ...BUILT,
  ])
  expect(code, stdout + stderr).toBe(0)
  return stdout
}

export async function pinnedProject(driver: Driver) {
  const place = projectWith(driver)
  await tidemarkIn(place, 'advisor', 'install', '--yes', '--agent', driver.agent)
  await tidemarkIn(place, 'pin', PIN)
  return place
}

/** A turn that ends just short of a forced round, which earns advice whatever the count of calls. */
export const nearlyFullTurn = (driver: Driver, { project }: Place, contextTokens: number): Reply[] => [
  { calls: [driver.write(join(project, 'sizes.js'), 'export const size = 1\n')], contextTokens: 20_000 },
  { calls: [driver.shell('git add sizes.js && git commit -m "Add the sizes"')], contextTokens: 21_000 },
  { text: 'The sizes are in.', contextTokens },
]

/** A low threshold, so that a pause takes a few calls. */
export async function eagerProject(driver: Driver) {
  const place = await pinnedProject(driver)
  writeSettings(join(place.home, '.claude/hooks.json'), {
    hooks: {
      PreToolUse: [{ name: 'strategic-compact-monitor', config: { threshold: 5, dynamic_rules: [] } }],
    },
  })
  return place
}

/** Qwen Code writes its transcript in the background, and the mock answers faster than any model would. */
export const untilRecorded = (pattern: string) =>
  `until grep -rqs --include='*.jsonl' '${pattern}' ~; do sleep 0.2; done`

/** A turn with enough work, and a commit, to earn advice at its end. */
export function committedWork(driver: Driver, { project }: Place, contextTokens: number): Reply[] {
  const writes = [1, 2, 3, 4, 5].map((size) =>
    driver.write(join(project, `size-${size}.js`), `let size = ${size}\n`),
  )
  return [
    { calls: writes, contextTokens: 20_000 },
    { calls: [driver.shell('git add *.js && git commit -m "Add the sizes"')], contextTokens: 21_000 },
    { calls: [driver.shell(untilRecorded('root-commi[t]'))], contextTokens: 22_000 },
    { text: 'The sizes are in.', contextTokens },
  ]
}
