/** `doctor`'s checks of an installed hook, which is really run, as the client would run it. */
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readFaults } from '../state/faults.ts'
import { writeWords } from './command-line.ts'
import { hookCopyPath, isHookCopyCurrent } from './hook-copy.ts'
import type { Check } from './installer.ts'

/** A call to try the hook with, and how to tell its answer. */
export type Trial = { input: string; variables?: Record<string, string>; isAnswer(output: string): boolean }

/** `where` names the install in a message, and `remedy` is the sentence that follows a fault. */
type Install = { where: string; remedy: string }

const TIMEOUT_MS = 30_000

/** `prepare` gets a scratch folder, which is also the call's data folder. */
export function tryHook(
  { where, remedy }: Install,
  command: string,
  prepare: (folder: string) => Trial,
): Check {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-'))
  try {
    const trial = prepare(folder)
    const { status, stdout, stderr, error } = spawnSync(`${command} ${writeWords(['--data-dir', folder])}`, {
      shell: true,
      cwd: folder,
      env: { ...process.env, ...trial.variables },
      input: trial.input,
      encoding: 'utf8',
      timeout: TIMEOUT_MS,
    })
    if (status === 0 && trial.isAnswer(stdout)) return ['ok', `The hook in ${where} runs and answers.`]
    const output = readFaults(folder).at(-1)?.cause ?? (stderr || error?.message || 'it gave no answer')
    const lines = output.split('\n')
    const cause = lines.find((line) => line.startsWith('Error')) ?? lines[0]
    return ['FAIL', `The hook in ${where} does not run: ${cause}. ${remedy}`]
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Warns unless the commands run this data folder's copy of this version's hook. */
export function checkHookCopy(
  { where, remedy }: Install,
  commands: string[],
  dataDir: string,
  builtHook: string,
): Check[] {
  if (!commands.every((command) => command.includes(writeWords([hookCopyPath(dataDir)]))))
    return [['warn', `The hook in ${where} uses another data folder than ${dataDir}.`]]
  return isHookCopyCurrent(dataDir, builtHook)
    ? []
    : [['warn', `The installed hook is not this version's. ${remedy}`]]
}
