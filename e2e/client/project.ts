import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'
import type { Place } from './client.ts'
import type { Call, Reply } from './mock-api.ts'

export const gitIn = ({ home, project }: Place, ...args: string[]) =>
  execFileSync('git', args, { cwd: project, env: { PATH: process.env.PATH, HOME: home }, encoding: 'utf8' })

/** A repository in a scratch home. Both have names that a shell would trip over. */
export function newProject(): Place {
  const home = join(homeWith(), "Zoë O'Neil $HOME")
  const place = { home, project: join(home, 'my shop') }
  mkdirSync(place.project, { recursive: true })
  writeFileSync(join(home, '.gitconfig'), '[user]\nname = Test\nemail = test@example.invalid\n')
  gitIn(place, 'init', '--quiet')
  return place
}

export async function installedProject(...flags: string[]): Promise<Place> {
  const place = newProject()
  const { code, stderr } = await runTidemark(place.home, ['advisor', 'install', '--yes', ...flags])
  expect(code, stderr).toBe(0)
  return place
}

export const bash = (command: string): Call => ['Bash', { command }]

/** Writes `count` files at once, while the context grows from 20k to 80k tokens. */
export function work({ project }: Place, name: string, count: number): Reply[] {
  const writes = Array.from(
    { length: count },
    (_, index): Call => [
      'Write',
      { file_path: join(project, `${name}-${index}.js`), content: `export const size = ${index}\n` },
    ],
  )
  return [
    { calls: writes.slice(0, 1), contextTokens: 20_000 },
    { calls: writes.slice(1), contextTokens: 80_000 },
  ]
}

export const commit: Reply[] = [
  { calls: [bash('git add *.js && git commit -m "Add the sizes"')], contextTokens: 81_000 },
  { text: 'The sizes are in, and committed.', contextTokens: 82_000 },
]
