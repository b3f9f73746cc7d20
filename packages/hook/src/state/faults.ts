/** The hook never shows an error. It writes the cause down, for `doctor`. */
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  rmSync,
  writeSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readJsonLines } from '@tidemark/config/advisor/files'
import { advisorFolder } from '@tidemark/config/advisor/paths'
import { makeFolderFor, nameFor, PRIVATE_FILE } from './files.ts'

export type Fault = { atMs: number; sessionId: string | null; cause: string }

const MAX_LOG_BYTES = 100_000
const MAX_CAUSE_CHARS = 500

/** The second is for when the data folder cannot be written to. */
function logPaths(dataDir: string): string[] {
  return [
    join(advisorFolder(dataDir), 'faults.jsonl'),
    join(tmpdir(), `tidemark-hook-faults-${nameFor(dataDir)}.jsonl`),
  ]
}

function append(path: string, fault: Fault): void {
  makeFolderFor(path)
  const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW } = constants
  const descriptor = openSync(path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW, PRIVATE_FILE)
  const { size, uid } = fstatSync(descriptor)
  // Another user can make a file of this name in a shared temporary folder.
  if (uid === (process.getuid?.() ?? uid)) {
    if (size > MAX_LOG_BYTES) ftruncateSync(descriptor)
    writeSync(descriptor, `${JSON.stringify(fault)}\n`)
  }
  closeSync(descriptor)
}

export function logFault(dataDir: string, sessionId: string | null, error: unknown): void {
  const cause = (error instanceof Error ? error.message : String(error))
    // A draft's name ends in a random number, which would make each fault a new one.
    .replace(/\.\d+(?=')/g, '')
    .slice(0, MAX_CAUSE_CHARS)
  for (const path of logPaths(dataDir)) {
    try {
      return append(path, { atMs: Date.now(), sessionId, cause })
    } catch {
      // With nowhere left to write, `doctor` still meets the same cause when it runs the hook.
    }
  }
}

export function readFaults(dataDir: string): Fault[] {
  const faults = logPaths(dataDir).flatMap((path) => readJsonLines(path) as Fault[])
  return faults.sort((a, b) => a.atMs - b.atMs)
}

export function forgetFaults(dataDir: string, sessionId: string): void {
  for (const path of logPaths(dataDir).filter((each) => existsSync(each))) {
    const faults = readJsonLines(path) as Fault[]
    const kept = faults.filter((fault) => fault.sessionId !== sessionId)
    if (kept.length === faults.length) continue
    // Removed first, since a full disk has no room for a second copy.
    rmSync(path)
    for (const fault of kept) append(path, fault)
  }
}
