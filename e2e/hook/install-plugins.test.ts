import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

describe.each([
  { agent: 'pi', variable: 'PI_CODING_AGENT_DIR', own: '.', plugins: 'extensions' },
  { agent: 'opencode', variable: 'XDG_CONFIG_HOME', own: 'opencode', plugins: 'plugins' },
])('$agent, in a moved folder', ({ variable, own, plugins }) => {
  function setUp() {
    const home = homeWith()
    const moved = join(home, 'moved "here"')
    const folder = join(moved, own)
    mkdirSync(folder, { recursive: true })
    const run = (...args: string[]) => runTidemark(home, args, { [variable]: moved })
    return { folder, path: join(folder, plugins, 'tidemark.js'), run }
  }

  test('the plugin is installed once, checked, and removed with its folder', async () => {
    const { folder, path, run } = setUp()
    expect((await run('advisor', 'install', '--yes')).stdout).toContain(`Create ${path}\n  Tidemark's plugin`)
    expect((await run('advisor', 'install', '--yes')).stdout).toContain('Already installed')
    expect((await run('doctor')).stdout).toContain(`The hook in ${path} runs and answers.`)
    appendFileSync(path, 'oops')
    expect((await run('doctor')).stdout).toContain(`${path} was edited`)
    await run('advisor', 'uninstall', '--yes')
    expect(readdirSync(folder)).toEqual([])
  })

  test("the user's own file of that name stays", async () => {
    const { folder, path, run } = setUp()
    mkdirSync(join(folder, plugins))
    writeFileSync(path, 'mine')
    const { code, stderr } = await run('advisor', 'install', '--yes')
    expect([code, stderr]).toEqual([1, expect.stringContaining(`${path} is not Tidemark's file`)])
    await run('advisor', 'uninstall', '--yes')
    expect(readFileSync(path, 'utf8')).toBe('mine')
  })
})
