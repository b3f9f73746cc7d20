import { existsSync, globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

const SET = ['set', 'auto-compact', '267k', '--model', 'claude-opus-4-7']
const UNDO = ['set', 'undo', '--yes']
const SECRET = 'only-in-the-settings'

function put(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
  return path
}
const read = (path: string) => readFileSync(path, 'utf8')
const parse = (path: string) => JSON.parse(read(path).replace('\uFEFF', ''))

test.each([
  ['one line', `{"env":{"X":"${SECRET}"}}`],
  ['a BOM, CRLF and tabs', `\uFEFF{\r\n\t"env": {"X": "${SECRET}"},\r\n\t"modelSettings": { }\r\n}\r\n`],
  [
    'an earlier value',
    `{ "modelSettings": {"claude-opus-4-7": {"autoCompactWindow": 5e5, "X": "${SECRET}"}} }`,
  ],
  ['nothing in it', '\n'],
])('a file with %s comes back byte for byte, and is copied nowhere', async (_, text) => {
  const home = homeWith()
  const file = put(join(home, '.claude/settings.json'), text)
  const { stdout, stderr } = await runTidemark(home, [...SET, '--yes'])
  await runTidemark(home, ['set', 'advisor', '--strict', '--yes'])
  expect(parse(file), stderr).toMatchObject({
    modelSettings: { 'claude-opus-4-7': { autoCompactWindow: 300_000 } },
    skills: { 'strategic-compact': { strict: true } },
  })
  expect(stdout).not.toContain(SECRET)
  const files = globSync(['**/*', '.*/**/*'], { cwd: home }).map((path) => join(home, path))
  expect(files.some((path) => path.endsWith('settings-history.json'))).toBe(true)
  expect(
    files.filter((path) => path !== file && statSync(path).isFile() && read(path).includes(SECRET)),
  ).toEqual([])
  await runTidemark(home, UNDO)
  await runTidemark(home, UNDO)
  expect(read(file)).toBe(text)
})

test('it shows the change and asks first, and an undo removes the file and folder that it made', async () => {
  const home = homeWith()
  const asked = await runTidemark(home, SET)
  expect(asked.stdout).toContain('modelSettings.claude-opus-4-7.autoCompactWindow: not set → 300000')
  expect([asked.code, existsSync(join(home, '.claude'))]).toEqual([2, false])
  await runTidemark(home, [...SET, '--yes'])
  expect((await runTidemark(home, SET)).stdout).toContain('Already set')
  await runTidemark(home, UNDO)
  expect(existsSync(join(home, '.claude'))).toBe(false)
  expect((await runTidemark(home, UNDO)).stdout).toBe('Nothing to undo.\n')
})

test('an undo keeps what the user has changed since', async () => {
  const home = homeWith()
  const file = put(join(home, '.claude/settings.json'), '{}')
  await runTidemark(home, ['set', 'advisor', '--threshold', '30', '--min-interval', '60', '--yes'])
  put(file, read(file).replace('30', '35').replace('{', '{"theme":"dark",'))
  expect((await runTidemark(home, UNDO)).stdout).toContain('has been changed since')
  expect(parse(file)).toEqual({ theme: 'dark', skills: { 'strategic-compact': { threshold: 35 } } })
})

test("without Claude Code, the advisor's setting goes into Tidemark's own config", async () => {
  const home = homeWith()
  const dataDir = ['--data-dir', join(home, 'own')]
  await runTidemark(home, ['set', 'advisor', '--threshold', '30', '--yes', ...dataDir])
  expect(parse(join(home, 'own/config.json'))).toEqual({ advisor: { threshold: 30 } })
  expect(existsSync(join(home, '.claude'))).toBe(false)
  await runTidemark(home, [...UNDO, ...dataDir])
  expect(existsSync(join(home, 'own/config.json'))).toBe(false)
})

test.each([
  ['{"autoCompactEnabled":false}', SET, 'switched off'],
  ['{"env":{"CLAUDE_AUTOCOMPACT_PCT_OVERRIDE":"50"}}', SET, 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE'],
  ['{}', [...SET.slice(0, -1), 'claude-opus-4-5'], 'window of claude-opus-4-5 is too small'],
  ['{}', [...SET.slice(0, -1), 'gpt-5'], 'not a Claude model'],
  ['{}', SET.with(2, '267'), '67k to 967k'],
  ['{"a":1,}', SET, 'not valid JSON'],
])('a setting that could have no effect is refused: %s, %j', async (text, args, reason) => {
  const home = homeWith()
  const file = put(join(home, '.claude/settings.json'), text)
  const { code, stderr } = await runTidemark(home, [...args, '--yes'])
  expect([code === 0, stderr, read(file)]).toEqual([false, expect.stringContaining(reason), text])
})

test("it beats a project's own settings, without touching the file that a team shares", async () => {
  const home = homeWith()
  const projectWith = (name: string, settings: object) => {
    new ClaudeTranscript({ cwd: join(home, name) }).prompt('Go.').reply().write(home)
    put(join(home, name, '.claude/settings.json'), JSON.stringify(settings))
    return join(home, name, '.claude/settings.local.json')
  }
  const advisor = (block: object) => ({ skills: { 'strategic-compact': block } })
  const later = projectWith('later', {
    autoCompactWindow: 600_000,
    ...advisor({ active_threshold: 'relaxed' }),
  })
  const sooner = projectWith('sooner', { autoCompactWindow: 150_000 })
  const user = put(
    join(home, '.claude/settings.json'),
    JSON.stringify(advisor({ projects: { sooner: { threshold: 90 } } })),
  )
  expect((await runTidemark(home, [...SET, '--yes'])).stdout).toContain('sooner is left as it is')
  await runTidemark(home, ['set', 'advisor', '--threshold', '30', '--yes'])
  expect(parse(later)).toEqual({
    modelSettings: { 'claude-opus-4-7': { autoCompactWindow: 300_000 } },
    ...advisor({ threshold: 30 }),
  })
  expect(parse(user)).toMatchObject(advisor({ threshold: 30, projects: { sooner: { threshold: 30 } } }))
  expect(existsSync(sooner)).toBe(false)
})
