import { existsSync, mkdirSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { liveSession, put } from '../hook/session.ts'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

const MARCH_2 = new Date('2026-03-02T12:00:00Z')

function newHome() {
  const home = homeWith()
  const dataDir = join(home, 'data')
  mkdirSync(join(home, '.claude'), { recursive: true })
  const run = async (...args: string[]) => {
    const { code, stdout, stderr } = await runTidemark(home, [...args, '--data-dir', dataDir], { TZ: 'UTC' })
    expect(code, stderr).toBe(0)
    return stdout
  }
  const titles = async () => (await run('advisor', 'helped')).split('\n\n').map((each) => each.split('\n')[0])
  return { home, advisorFolder: join(dataDir, 'advisor'), run, titles }
}

test('the install of release 0.1.0 is dated by its copy of the settings, and keeps that day', async () => {
  const { home, advisorFolder, run, titles } = newHome()
  const copy = join(advisorFolder, 'settings-before-install.json')
  put(copy, {})
  utimesSync(copy, MARCH_2, MARCH_2)
  put(join(advisorFolder, 'installs.json'), { [join(home, '.claude/settings.json')]: { madeFolders: [] } })
  await run('advisor', 'install', '--yes')
  expect(existsSync(copy)).toBe(false)
  await run('advisor', 'uninstall', '--yes')
  expect(await titles()).toEqual([expect.stringMatching(/^The hook in Claude Code, Mar 2, 2026 to /)])
  await run('advisor', 'install', '--yes')
  expect(await titles()).toEqual(['The hook in Claude Code, since Mar 2, 2026'])
})

test('a plugin is dated by its first advice, or else by its first session', async () => {
  const { advisorFolder, titles } = newHome()
  put(join(advisorFolder, 'notes/a.jsonl'), { type: 'advice', kind: 'asked', atMs: 1 })
  expect(await titles()).toEqual([expect.stringContaining('nothing to judge')])
  put(join(advisorFolder, 'notes/b.jsonl'), { type: 'advice', kind: 'pause', atMs: MARCH_2.getTime() })
  expect(await titles()).toEqual(['The hook in Claude Code, since Mar 2, 2026'])

  const { call, tidemark } = liveSession()
  await call({ hook_event_name: 'SessionStart', source: 'startup' })
  expect((await tidemark('advisor', 'helped')).stdout).toMatch(/^The hook in Claude Code, since /)
})

test("a project's setting is recorded with its promise and without its name, until it is undone", async () => {
  const { home, advisorFolder, run, titles } = newHome()
  const cwd = join(home, 'secret-shop')
  mkdirSync(cwd)
  const long = new ClaudeTranscript({ cwd, model: 'claude-opus-4-7' })
    .prompt('Go.')
    .reply({ contextTokens: 30_000 })
  for (let count = 0; count < 50; count++) long.reply({ contextTokens: 300_000 + count })
  long.write(home)
  const shown = await run(
    'set',
    'auto-compact',
    '267k',
    '--model',
    'claude-opus-4-7',
    '--project',
    cwd,
    '--yes',
  )
  expect(shown).toMatch(/promises about −\d\d% in cost per request, and \+1\.00 compactions per session/)
  const log = readFileSync(join(advisorFolder, 'applied.jsonl'), 'utf8')
  expect(JSON.parse(log)).toMatchObject({ thresholdTokens: 267_000, forecast: { roundChange: 1 } })
  expect(log).not.toContain('secret-shop')
  expect(await titles()).toEqual([
    expect.stringMatching(/^Auto-compact claude-opus-4-7 at 267k, in one project.*, since /),
  ])
  await run('set', 'undo', '--yes')
  expect(await titles()).toEqual([expect.stringMatching(/\d{4} to /)])
})
