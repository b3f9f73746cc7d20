import { existsSync, linkSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { hostile, writeHostileHome } from '../support/hostile-home.ts'
import { runTidemark } from '../support/tidemark.ts'

function setUp(transcript: { write(home: string): unknown } = new ClaudeTranscript().prompt('Go.').reply()) {
  const home = homeWith(transcript)
  return {
    home,
    report: (...flags) => runTidemark(home, ['report', '--data-dir', 'data', ...flags]),
    read: (name) => readFileSync(join(home, name), 'utf8'),
  }
}

test('the extension chooses the format, in any letter case, and a missing folder is made', async () => {
  const { report, read } = setUp()
  expect(await report('--out', 'new folder/A.HTML')).toMatchObject({ code: 0, stdout: '' })
  expect(read('new folder/A.HTML')).toMatch(/^<!doctype html>/)
  await report('--out=~/b.Md')
  expect(read('b.Md')).toMatch(/^# Your one session/)
})

test.each([
  [['--out', 'report.pdf'], 'ends in .html or .md'],
  [['--out', ''], 'ends in .html or .md'],
  [['--out', 'report.md', '--json'], 'cannot be used with'],
  [['--with-names'], 'Add --out'],
])('%j is refused before anything is indexed', async (flags, message) => {
  const { home, report } = setUp()
  expect(await report(...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
  expect(existsSync(join(home, 'data'))).toBe(false)
})

test("it replaces its own report, but the user's text only with --yes", async () => {
  const { home, report, read } = setUp()
  await report('--out', 'a.md')
  expect((await report('--out', 'a.md', '--agent', 'pi')).code).toBe(0)
  expect(read('a.md')).toContain('No sessions found.')
  writeFileSync(join(home, 'a.md'), 'My notes')
  expect((await report('--out', 'a.md')).stderr).toContain('--yes')
  expect(read('a.md')).toBe('My notes')
  await report('--out', 'a.md', '--yes')
  expect(read('a.md')).toContain('Made by Tidemark')

  mkdirSync(join(home, 'folder.md'))
  expect((await report('--out', 'folder.md')).stderr).toContain('it is a folder')
  expect((await report('--out', 'a.md/b.md')).stderr).toContain('a part of its path is a file')
})

test('not even --yes writes over a transcript or the index', async () => {
  const transcript = new ClaudeTranscript().prompt('Go.').reply()
  const { home, report, read } = setUp(transcript)
  const original = read(transcript.path)
  await report()
  symlinkSync(join(home, transcript.path), join(home, 'soft.md'))
  linkSync(join(home, transcript.path), join(home, 'hard.md'))
  symlinkSync(join(home, 'data/index.db'), join(home, 'index.html'))
  writeFileSync(join(home, 'source.md'), original)
  for (const out of [transcript.path, 'data/index.db', 'soft.md', 'hard.md', 'index.html'])
    expect((await report('--yes', '--out', out)).code, out).toBe(2)
  expect((await report('--yes', '--out', 'source.md', '--source', 'source.md')).code).toBe(2)
  expect([read(transcript.path), read('source.md')]).toEqual([original, original])
  expect(read('data/index.db')).toMatch(/^SQLite format 3/)
})

test.each(['a.html', 'a.md'])('%s holds no planted text, and with names only the names', async (out) => {
  const { home, report, read } = setUp({ write: writeHostileHome })
  const fieldsIn = async (...flags) => {
    expect((await report('--out', out, ...flags)).code).toBe(0)
    expect(read(out)).not.toContain(home)
    return [...new Set(read(out).match(/(?<==1\+)\w+/g))].sort()
  }
  const project = ['--project', `/work/${hostile('project')}`]
  for (const filter of [['--model', hostile('model')], ['--branch', hostile('branch')], project, []]) {
    expect(await fieldsIn(...filter)).toEqual([])
    expect(read(out)).not.toMatch(/onerror|FORGED|billing|\/work|[\da-f]{8}-/i)
  }
  expect(read(out)).toMatch(/What to change.*Unlisted model.*What summaries keep/s)
  expect(await fieldsIn('--with-names', ...project)).toEqual(['branch', 'model', 'project'])
  expect(read(out)).not.toMatch(/^FORGED|(?!\n)[\p{Cc}\u202e]/mu)
})
