import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writePinCommand } from '../../packages/reports/src/memory/pins.ts'
import { gitIn, newProject } from '../client/project.ts'
import { BIN, runTidemark } from '../support/tidemark.ts'

function pinning() {
  const place = newProject()
  const run = (...args) => runTidemark(place.home, args)
  const pinsIn = async (folder) => JSON.parse((await run('pins', '--json', '--project', folder)).stdout)
  const textsIn = async (folder) => (await pinsIn(folder)).map(({ text }) => text)
  return { ...place, place, run, pinsIn, textsIn }
}

test('a pin holds in its repository, in any folder, worktree or spelling of it, and nowhere else', async () => {
  const { place, home, project, run, textsIn } = pinning()
  gitIn(place, 'commit', '--allow-empty', '-m', 'Start')
  gitIn(place, 'worktree', 'add', '--quiet', '../tree')
  for (const folder of ['tree/src', 'other']) mkdirSync(join(home, folder))
  symlinkSync(project, join(home, 'link'))
  await run('pin', 'Never', 'push.', '--project', 'tree/src')
  await run('pin', '--everywhere', 'Be brief.')
  for (const folder of [project, 'tree', 'link'])
    expect(await textsIn(folder)).toEqual(['Never push.', 'Be brief.'])
  expect(await textsIn('other')).toEqual(['Be brief.'])
})

test('a pin is made once, is masked, and is removed by its id', async () => {
  const { run, pinsIn, textsIn } = pinning()
  const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
  await Promise.all([1, 2].map(() => run('pin', `Push with ${secret}`)))
  const [pin, ...others] = await pinsIn('.')
  expect([pin.text, others]).toEqual(['Push with [masked]', []])
  expect((await run('unpin', 'nothing')).code).toBe(1)
  expect((await run('unpin', pin.id.toUpperCase())).code).toBe(0)
  expect(await textsIn('.')).toEqual([])
})

test('a pin that is empty, or would not fit in some project, is refused', async () => {
  const { project, run, textsIn } = pinning()
  expect((await run('pin', 'a '.repeat(1500), '--project', project)).code).toBe(0)
  for (const args of [[' '], ['b '.repeat(600), '--project', project], ['b '.repeat(600), '--everywhere']])
    expect(await run('pin', ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Not pinned'),
    })
  expect(await textsIn(project)).toHaveLength(1)
})

test("the dashboard's pin command pins its text through a shell, and runs none of it", async () => {
  const { home, project, textsIn } = pinning()
  const text = '-f isn\'t allowed; $(echo ran) `echo ran` \\\' !! "quoted"'
  const command = writePinCommand({ environment: { platform: 'linux' } }, `${text}\n`, project)
  execFileSync('sh', ['-c', `tidemark() { "$NODE" "$BIN" "$@"; }; ${command}`], {
    env: { HOME: home, NODE: process.execPath, BIN },
  })
  expect(await textsIn(project)).toEqual([text])
})
