/** Real transcripts are no part of the project. Tests that need them run when a `shared` folder lies beside it. */
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { removeFolder, runTidemark, scratchFolder } from './tidemark.ts'

export const SHARED = join(import.meta.dirname, '../../../shared')
export const hasCorpus = existsSync(join(SHARED, 'corpus'))
if (!hasCorpus)
  console.warn('Skipping the tests on real transcripts: there is no shared folder beside the checkout.')

export const readShared = (path: string) => JSON.parse(readFileSync(join(SHARED, path), 'utf8'))

/** Unpacks an archive into a scratch folder, which the caller removes. */
export function unpack(name: 'public-home' | 'second-home' | 'client-samples', members: string[] = []) {
  const folder = scratchFolder()
  execFileSync('tar', ['-xf', join(SHARED, 'corpus', `${name}.tar.xz`), '-C', folder, ...members])
  return folder
}

/** Runs `export` once for each list of arguments, on one scratch index, and parses the answers. */
export async function exportAll(home: string, ...argumentLists: string[][]) {
  const dataDir = scratchFolder()
  const answers = []
  for (const args of argumentLists) {
    const { code, stdout, stderr } = await runTidemark(home, ['export', ...args, '--data-dir', dataDir])
    expect(code, stderr).toBe(0)
    answers.push(JSON.parse(stdout))
  }
  removeFolder(dataDir)
  return answers
}
