/** What `tidemark set` writes has to win in the real client. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { runTidemark } from '../support/tidemark.ts'
import { type Place, runClient, takeTurn } from './client.ts'
import { commit, installedProject, newProject, work } from './project.ts'

const MODEL = 'claude-opus-4-7'
const VARIABLE = 'CLAUDE_CODE_AUTO_COMPACT_WINDOW'

function put(path: string, settings: object) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, JSON.stringify(settings))
}

async function tidemark({ home, variables }: Place, ...args: string[]) {
  const { code, stdout, stderr } = await runTidemark(home, args, variables)
  expect(code, stderr).toBe(0)
  return stdout
}

async function windowOf(place: Place, model = MODEL) {
  const { stdout } = await runClient(place, ['-p', '/context', '--model', model])
  return /Tokens:.* \/ (\S+)/.exec(stdout)?.[1]
}

const entry = (key: string, autoCompactWindow: unknown) => ({
  modelSettings: { [key]: { autoCompactWindow } },
})

test.each([
  ['the default', {}, '400k'],
  ['what /autocompact saved', { user: { autoCompactWindow: 500_000, ...entry(MODEL, 600_000) } }, '600k'],
  ['another spelling of the model', { user: entry(`${MODEL}[1m]`, 600_000) }, '600k'],
  ["a project's setting", { shared: { autoCompactWindow: 600_000 } }, '600k'],
  ["the shell's variable", { variables: { [VARIABLE]: '600000' } }, '600k'],
  ['the variable in the settings', { user: { env: { [VARIABLE]: '600000' } } }, '600k'],
  ['a moved config folder', { folder: 'work', user: entry(MODEL, 600_000) }, '600k'],
  ['the default of a [1m] model', { model: 'claude-sonnet-4-20250514[1m]' }, '1m'],
])('the auto-compact setting beats %s, until it is undone', async (_, given, before) => {
  const { user = {}, shared = {}, variables = {}, folder = '.claude', model = MODEL } = given
  const { home, project } = newProject()
  const moved = folder === '.claude' ? {} : { CLAUDE_CONFIG_DIR: join(home, folder) }
  const place = { home, project, variables: { ...variables, ...moved } }
  put(join(home, folder, 'settings.json'), user)
  put(join(project, '.claude/settings.json'), shared)
  new ClaudeTranscript({ cwd: project }).prompt('Go.').reply().write(home)
  await tidemark(place, 'set', 'auto-compact', '267k', '--model', model, '--yes')
  expect(await windowOf(place, model)).toBe('300k')
  await tidemark(place, 'set', 'undo', '--yes')
  expect(await windowOf(place, model)).toBe(before)
})

test('the command in the report makes the client compact where it says, for that model alone', async () => {
  const place = newProject()
  const long = new ClaudeTranscript({ model: MODEL })
    .prompt('Go.')
    .reply({ usage: { cacheWriteTokens: 30_000 } })
  for (let count = 0; count < 50; count++) long.reply({ usage: { cacheReadTokens: 300_000 } })
  long.write(place.home)
  const findThreshold = async () =>
    JSON.parse(await tidemark(place, 'report', '--json')).changes.find(({ id }) => id === 'threshold')
  const { title, paste } = await findThreshold()
  await tidemark(place, ...paste.split(' ').slice(1), '--yes')
  const { stdout } = await runClient(place, ['-p', '/context', '--model', MODEL])
  expect([title, stdout]).toEqual([
    expect.stringContaining('267k'),
    expect.stringMatching(/\/ 300k[^]*buffer \| 33k/),
  ])
  expect(await windowOf(place, 'claude-sonnet-5-6')).toBe('400k')
  expect(await findThreshold()).toBeUndefined()
})

test("the advisor's threshold beats a project's own, and the client still runs the hooks in that file", async () => {
  const place = await installedProject()
  const block = { threshold: 200, dynamic_rules: [] }
  put(join(place.project, '.claude/settings.json'), { skills: { 'strategic-compact': block } })
  new ClaudeTranscript({ cwd: place.project }).prompt('Go.').reply().write(place.home)
  await tidemark(place, 'set', 'advisor', '--threshold', '5', '--no-strict', '--min-interval', '0', '--yes')
  const turn = await takeTurn(place, 'Add a size to each product.', [...work(place, 'size', 5), ...commit])
  expect(turn.shown).toContain('/compact')
})
