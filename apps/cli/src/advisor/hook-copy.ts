/** The client runs a copy of the hook in the data folder, which stays when a checkout moves or npx's cache is emptied. */
import { readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BUILT } from '../built.ts'
import { advisorFolder, readIfPresent, writeAtomically } from '../hook/files.ts'

const HOOK_NAME = 'tidemark-hook.cjs'
const LOADED_BY_HOOK = ['advisor.cjs', 'saver.cjs']

export const hookCopyPath = (dataDir: string): string => join(advisorFolder(dataDir), 'bin', HOOK_NAME)

export function isOwnCommand(command: unknown): command is string {
  return typeof command === 'string' && command.includes(HOOK_NAME)
}

function copiesIn(dataDir: string): { path: string; text: string }[] {
  const hook = hookCopyPath(dataDir)
  return [
    ...LOADED_BY_HOOK.map((name) => ({
      path: join(dirname(hook), name),
      text: readFileSync(join(dirname(BUILT.hook), name), 'utf8'),
    })),
    { path: hook, text: readFileSync(BUILT.hook, 'utf8') },
  ]
}

export function isHookCopyCurrent(dataDir: string): boolean {
  return copiesIn(dataDir).every(({ path, text }) => readIfPresent(path) === text)
}

export function copyHook(dataDir: string): void {
  for (const { path, text } of copiesIn(dataDir)) writeAtomically(path, text)
}

export function removeHookCopy(dataDir: string): void {
  rmSync(dirname(hookCopyPath(dataDir)), { recursive: true, force: true })
}
