import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeClaudeSession, writeCodexSession } from '@tidemark/simulator/scenarios/small-sessions'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

const SHOP = 'example.com/acme/shop'

function setUp() {
  const home = homeWith()
  const run = async (...args: string[]) => {
    const { code, stdout, stderr } = await runTidemark(home, [...args, '--data-dir', join(home, 'data')])
    expect(code, stderr).toBe(0)
    return stdout
  }
  const exported = async (field: string, ...args: string[]) =>
    Object.fromEntries(
      JSON.parse(await run('export', 'sessions', ...args)).map((row) => [row.sessionId, row[field]]),
    )
  return { home, run, exported }
}

/** A repository, with a worktree whose path gives nothing away. */
function makeShop(home: string) {
  const [main, worktree] = [join(home, 'code', 'shop'), join(home, 'code', 'spare')]
  mkdirSync(join(main, 'web'), { recursive: true })
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: main,
      env: { PATH: process.env.PATH, HOME: home },
      stdio: 'pipe',
    })
  git('init')
  git('remote', 'add', 'origin', 'https://me:hunter2@example.com/acme/shop.git')
  git('commit', '--allow-empty', '-m', 'Start')
  git('worktree', 'add', worktree)
  return { main, worktree, git }
}

test('a repository is one project, and stays one when its folders and the index are gone', async () => {
  const { home, exported } = setUp()
  const { main, worktree } = makeShop(home)
  const link = join(home, 'link')
  symlinkSync(main, link, 'junction')
  const folders = { sub: join(main, 'web'), tree: worktree, link, entered: '/gone/cart', other: '/gone/till' }
  for (const [id, folder] of Object.entries(folders)) writeClaudeSession(home, id, folder)
  const worktreeSession = { originalCwd: main, worktreePath: '/gone/cart' }
  writeClaudeSession(home, 'main', main, {
    more: [{ type: 'worktree-state', sessionId: 'main', worktreeSession }],
  })
  writeCodexSession(home, 'clone', {
    cwd: '/gone/clone',
    git: { repository_url: 'https://hunter2@example.com/acme/shop' },
  })
  const expected = {
    main: SHOP,
    sub: SHOP,
    tree: SHOP,
    link: SHOP,
    entered: SHOP,
    clone: SHOP,
    other: '/gone/till',
  }
  expect(await exported('repository')).toEqual(expected)
  expect(await exported('project')).toMatchObject(folders)
  symlinkSync(worktree, join(home, 'unused-link'), 'junction')
  expect(Object.keys(await exported('project', '--project', join(home, 'unused-link')))).toHaveLength(6)
  expect(readFileSync(join(home, 'data', 'index.db')).includes('hunter2')).toBe(false)

  rmSync(join(home, 'code'), { recursive: true })
  writeClaudeSession(home, 'tree', worktree, { entrypoints: ['cli', 'cli'] })
  expect(await exported('repository')).toEqual(expected)
  rmSync(join(home, 'data', 'index.db'))
  expect(await exported('repository')).toEqual(expected)

  writeFileSync(
    join(home, 'data', 'config.json'),
    JSON.stringify({ projects: { Both: [SHOP, '/gone/till'] } }),
  )
  expect(Object.values(await exported('repository', '--project', 'both'))).toEqual(Array(7).fill('Both'))
})

test('forget erases the folders that it names, and keeps later worktrees out', async () => {
  const { home, run, exported } = setUp()
  const { main, worktree, git } = makeShop(home)
  for (const [id, folder] of Object.entries({ main, tree: worktree, sub: join(main, 'web') }))
    writeClaudeSession(home, id, folder)
  writeCodexSession(home, 'clone', {
    cwd: '/gone/clone',
    git: { repository_url: 'git@example.com:acme/shop.git' },
  })

  expect(await run('forget', '--project', worktree, '--yes')).toContain('(1 session)')
  expect(Object.keys(await exported('project')).sort()).toEqual(['clone', 'main', 'sub'])
  expect(await run('forget', '--project', main, '--yes')).toContain(
    `(2 sessions). Its folders:\n  ${main}\n  ${join(main, 'web')}\n`,
  )
  git('worktree', 'add', join(home, 'later'))
  writeClaudeSession(home, 'later', join(home, 'later'))
  expect(Object.keys(await exported('project'))).toEqual(['clone'])
})

test('a folder that 0.1.0 forgot takes no worktree or other spelling with it', async () => {
  const { home, run, exported } = setUp()
  writeClaudeSession(home, 'main', 'C:\\shop')
  await run('forget', '--project', 'C:\\shop', '--yes')
  const path = join(home, 'data', 'forgotten.json')
  const { roots: _roots, ...released } = JSON.parse(readFileSync(path, 'utf8'))
  writeFileSync(path, JSON.stringify(released))
  const later = { again: 'c:/Shop', long: '\\\\?\\C:\\shop', tree: 'C:\\shop\\.worktrees\\1' }
  for (const [id, folder] of Object.entries(later)) writeClaudeSession(home, id, folder)
  expect(Object.keys(await exported('project')).sort()).toEqual(['long', 'tree'])
})

test('exports mark automated sessions, and count them unless told not to', async () => {
  const { home, run, exported } = setUp()
  writeClaudeSession(home, 'typed', '/shop', { entrypoints: ['claude-vscode'] })
  writeClaudeSession(home, 'script', '/shop', { entrypoints: ['sdk-cli'] })
  writeClaudeSession(home, 'resumed', '/shop', { entrypoints: ['sdk-py', 'cli', 'sdk-py'] })
  writeCodexSession(home, 'tui', { cwd: '/shop' })
  writeCodexSession(home, 'exec', { cwd: '/shop', source: 'exec' })
  writeCodexSession(home, 'nightly', { cwd: '/shop', source: 'vscode', thread_source: 'automation' })
  expect(await exported('isAutomated')).toEqual({
    typed: false,
    script: true,
    resumed: false,
    tui: false,
    exec: true,
    nightly: true,
  })
  const inputOf = async (...args: string[]) => JSON.parse(await run('export', 'totals', ...args)).inputTokens
  expect([
    await inputOf(),
    await inputOf('--automated', 'exclude'),
    await inputOf('--automated', 'only'),
  ]).toEqual([5000, 4000, 1000])
})

test('the backtest says how many automated sessions it left out', async () => {
  const { home } = setUp()
  writeClaudeSession(home, 'typed', '/shop')
  writeClaudeSession(home, 'script', '/shop', { entrypoints: ['sdk-cli'] })
  // Another agent's would not be replayed anyway.
  writeCodexSession(home, 'exec', { cwd: '/shop', source: 'exec' })
  const backtest = (...args: string[]) => runTidemark(home, ['advisor', 'backtest', '--json', ...args])
  const folded = await backtest()
  expect(folded.stderr).toContain('1 automated session left out. Add --automated include')
  expect(JSON.parse(folded.stdout).sessionCount).toBe(1)
  const all = await backtest('--automated', 'include')
  expect(all.stderr).not.toContain('left out')
  expect(JSON.parse(all.stdout).sessionCount).toBe(2)
})
