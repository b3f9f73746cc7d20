/** The client runs a copy of the hook in the data folder, which stays when a checkout moves or npx's cache is emptied. */
import { readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { advisorFolder } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import { readIfPresent } from '../state/files.ts'

const HOOK_NAME = 'tidemark-hook.cjs'
const LOADED_BY_HOOK = ['advisor.cjs', 'saver.cjs']

export const hookCopyPath = (dataDir: string): string => join(advisorFolder(dataDir), 'bin', HOOK_NAME)

export function isOwnCommand(command: unknown): command is string {
  return typeof command === 'string' && command.includes(HOOK_NAME)
}

function copiesIn(dataDir: string, builtHook: string): { path: string; text: string }[] {
  const hook = hookCopyPath(dataDir)
  return [
    ...LOADED_BY_HOOK.map((name) => ({
      path: join(dirname(hook), name),
      text: readFileSync(join(dirname(builtHook), name), 'utf8'),
    })),
    { path: hook, text: readFileSync(builtHook, 'utf8') },
  ]
}

export function isHookCopyCurrent(dataDir: string, builtHook: string): boolean {
  return copiesIn(dataDir, builtHook).every(({ path, text }) => readIfPresent(path) === text)
}

export function copyHook(dataDir: string, builtHook: string): void {
  for (const { path, text } of copiesIn(dataDir, builtHook)) writePrivateFile(path, text)
}

export function removeHookCopy(dataDir: string): void {
  rmSync(dirname(hookCopyPath(dataDir)), { recursive: true, force: true })
}
