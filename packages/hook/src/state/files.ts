/** The hook's own files. Several calls can run at once, so none is edited in place. */
import { mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export const PRIVATE_FILE = 0o600
/** In a session's folder: what the agent wrote for its handoff. */
export const AGENT_PART_FILE = 'agent-part.json'
/** In a session's folder: the pins that its context has. */
export const HANDED_PINS_FILE = 'pins.json'
/** In a session's folder: the latest round that the client has announced. */
export const ANNOUNCEMENT_FILE = 'round.json'
/** In a session's folder: the latest note, for a client that does not store it. */
export const NOTE_FILE = 'note.json'

/** A short file name for any text. It is a checksum, since loading `node:crypto` would slow every call. */
export function nameFor(text: string): string {
  return String(Buffer.from(text).reduce((sum, byte) => (sum * 31 + byte) >>> 0, 0))
}

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code
}

export function makeFolderFor(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
}

export function readIfPresent(path: string): string | null {
  try {
    return readFileSync(path, 'utf8')
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return null
    throw error
  }
}

/** True for only one of the calls that ask. */
export function claim(path: string): boolean {
  makeFolderFor(path)
  try {
    writeFileSync(path, '', { flag: 'wx', mode: PRIVATE_FILE })
    return true
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return false
    throw error
  }
}

/** Reads a file and removes it. Only one of the calls that ask gets it. */
export function take(path: string): string | null {
  try {
    const text = readFileSync(path, 'utf8')
    unlinkSync(path)
    return text
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return null
    throw error
  }
}
