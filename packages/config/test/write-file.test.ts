import { spawnSync } from 'node:child_process'
import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { replaceFile, writePrivateFile } from '../src/write-file.ts'

function linkedFile() {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [file, link] = [join(folder, 'file'), join(folder, 'link')]
  writeFileSync(file, 'old', { mode: 0o640 })
  symlinkSync(file, link)
  return { folder, file, link }
}
const stateOf = (path) => [readFileSync(path, 'utf8'), statSync(path).mode & 0o777]

test("a user's file is written through its link, and keeps its mode", () => {
  const { file, link } = linkedFile()
  replaceFile(link, '\ufeffnéw\r\n', {})
  expect([lstatSync(link).isSymbolicLink(), stateOf(file)]).toEqual([true, ['\ufeffnéw\r\n', 0o640]])
})

test("Tidemark's own file takes the place of a link", () => {
  const { file, link } = linkedFile()
  writePrivateFile(link, 'new')
  expect([stateOf(link), stateOf(file)]).toEqual([
    ['new', 0o600],
    ['old', 0o640],
  ])
})

test('with room for only a part, the write fails and the old file stays', () => {
  const { folder, file } = linkedFile()
  const script = `import { replaceFile } from ${JSON.stringify(new URL('../src/write-file.ts', import.meta.url))}
    replaceFile(process.argv[1], 'x'.repeat(100_000), {})`
  const args = [
    '-c',
    'ulimit -f 8 && exec "$@"',
    'sh',
    process.execPath,
    '--input-type=module',
    '-e',
    script,
    file,
  ]
  expect(spawnSync('sh', args, { encoding: 'utf8' }).stderr).toContain('EFBIG')
  expect([readFileSync(file, 'utf8'), readdirSync(folder)]).toEqual(['old', ['file', 'link']])
})
