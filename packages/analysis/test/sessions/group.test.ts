import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { projectKey } from '../../src/sessions/projects/folder-key.ts'
import { groupProjects } from '../../src/sessions/projects/group.ts'

const at = (folder: string, remote = null, folderLinks = null, latestAtMs = 0) => ({
  folder,
  remote,
  folderLinks,
  latestAtMs,
  sessionCount: 1,
})
const sizes = (clues, names = {}) =>
  Object.fromEntries(groupProjects(clues, names).map(({ label, sessionCount }) => [label, sessionCount]))

test.each([
  '/home/a/src/shop/.claude/worktrees/night',
  '/home/a/src/shop/.worktrees/feat/cart/web',
  '/home/a/src/shop.worktrees/cart',
  '/home/a/src/shop-worktrees/cart',
  '/home/a/src/shop__worktrees/cart/.claude/worktrees/inner',
  '/home/a/.codex/worktrees/09d5/shop',
  '/home/a/.codex/worktrees/09d5/shop/web',
  '/home/a/.cursor/worktrees/shop/xyz',
  '/home/a/conductor/workspaces/shop/prague',
])('%s is a worktree of the shop', (folder) => {
  expect(groupProjects([at(folder), at('/home/a/src/shop')], {})).toMatchObject([
    { id: '/home/a/src/shop', label: 'shop', sessionCount: 2 },
  ])
})

test('a Windows folder has one project in every spelling', () => {
  const local = ['C:\\work\\Shop', '\\\\?\\C:\\work\\shop', 'c:/work/shop/', 'C:\\work\\shop\\.worktrees\\2']
  const shared = ['\\\\nas\\code\\till', '\\\\?\\UNC\\nas\\code\\till']
  expect(sizes([...local, ...shared].map((folder) => at(folder)))).toEqual({ Shop: 4, till: 2 })
})

test('a name alone joins nothing', () => {
  expect(sizes([at('/a/work/cli'), at('/b/work/cli'), at('/b/play/CLI')])).toEqual({
    'a/work/cli': 1,
    'b/work/cli': 1,
    'play/CLI': 1,
  })
  const stored = ['/home/a/.codex/worktrees/1/cli', '/home/a/.codex/worktrees/2/cli']
  expect(sizes([...stored, '/home/a/x/cli', '/home/a/y/cli'].map((folder) => at(folder)))).toEqual({
    '*/cli': 2,
    'x/cli': 1,
    'y/cli': 1,
  })
  expect(sizes([at('/home/a/.worktrees/shop'), at('/home/a/.worktrees/till')])).toEqual({ shop: 1, till: 1 })
})

test('a remote joins clones and the sessions that record none, also after a move to another owner', () => {
  const clues = [
    at('/a', 'host/old/shop', null, 1),
    at('/a', 'host/new/shop', null, 2),
    at('/a/.worktrees/1'),
    at('/b', 'host/old/shop'),
  ]
  expect(groupProjects(clues, {})).toMatchObject([{ id: 'host/new/shop', sessionCount: 4 }])
})

test('a folder that has held two repositories does not make them one', () => {
  const clues = [
    at('/app', 'host/x/shop'),
    at('/app', 'host/x/till'),
    at('/a', 'host/x/shop'),
    at('/b', 'host/x/till'),
  ]
  expect(sizes(clues)).toEqual({ app: 2, shop: 1, till: 1 })
})

test('the config merges whole projects', () => {
  const clues = [at('/old/store/web'), at('/a', 'host/x/shop'), at('/b', 'host/x/shop'), at('/old/storeroom')]
  expect(sizes(clues, { Shop: ['/old/store/', '/a'] })).toEqual({ Shop: 3, storeroom: 1 })
})

test('in any order, each folder is in one project and each label is its own', async () => {
  const folder = fc
    .array(fc.constantFrom('a', 'A', 'cli', '2', '.worktrees', 'cli-worktrees', '.codex/worktrees'), {
      minLength: 1,
      maxLength: 4,
    })
    .map((parts) => `/${parts.join('/')}`)
  const remote = fc.constantFrom(null, null, 'host/a/cli', 'host/b/cli', 'host/A/cli', 'host/a/a')
  const clue = fc
    .tuple(folder, remote, fc.option(fc.dictionary(folder, folder, { maxKeys: 2 })), fc.nat(2))
    .map((parts) => at(...parts))
  await fc.assert(
    fc.asyncProperty(fc.array(clue, { maxLength: 12 }), async (clues) => {
      const projects = groupProjects(clues, { cli: ['/2'] })
      expect(groupProjects(clues.toReversed(), { cli: ['/2'] })).toEqual(projects)
      expect(new Set(projects.map(({ label }) => label)).size).toBe(projects.length)
      expect(projects.flatMap(({ folders }) => folders.map(({ key }) => key)).sort()).toEqual(
        [...new Set(clues.map((each) => projectKey(each.folder)))].sort(),
      )
    }),
    { seed: 14, numRuns: 300 },
  )
})
