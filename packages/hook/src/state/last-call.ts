/** When each agent last called the hook and got an answer, for `doctor`. The time is that of an empty file. */
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { advisorFolder } from '@tidemark/config/advisor/paths'
import { makeFolderFor, PRIVATE_FILE } from './files.ts'

const pathOf = (dataDir: string, agent: string): string => join(advisorFolder(dataDir), `called-by-${agent}`)

export function recordCall(dataDir: string, agent: string): void {
  makeFolderFor(pathOf(dataDir, agent))
  writeFileSync(pathOf(dataDir, agent), '', { mode: PRIVATE_FILE })
}

export function readLastCallMs(dataDir: string, agent: string): number | null {
  return statSync(pathOf(dataDir, agent), { throwIfNoEntry: false })?.mtimeMs ?? null
}

/** A call from before a change to the agent's settings does not show that they work. */
export function forgetLastCall(dataDir: string, agent: string): void {
  rmSync(pathOf(dataDir, agent), { force: true })
}
