/** Damaged indexes. They are kept until the user deletes them, each in a folder with a note on what was recovered. */
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FILE_ENDINGS, indexPath, listOwnNames } from '../database/index.ts'

type SetAside = { folder: string; atMs: number; note: string; wasEmpty: boolean }

const NOTE_NAME = 'what-happened.txt'

/** The newest first. */
export function listSetAside(dataDir: string): SetAside[] {
  const root = join(dataDir, 'damaged')
  return listOwnNames(root, /^\d{8}T\d{9}Z$/)
    .sort()
    .reverse()
    .map((name) => join(root, name))
    .filter((folder) => existsSync(indexPath(folder)))
    .map((folder) => {
      const hasNote = existsSync(join(folder, NOTE_NAME))
      return {
        folder,
        atMs: statSync(hasNote ? join(folder, NOTE_NAME) : folder).mtimeMs,
        note: hasNote ? readFileSync(join(folder, NOTE_NAME), 'utf8').trim() : '',
        wasEmpty: statSync(indexPath(folder)).size === 0,
      }
    })
}

/** The folder is named after the time of the index's replacement, so that a move which was cut short goes on into the same folder. */
function folderFor(dataDir: string, replacementPath: string): string {
  const folder = join(dataDir, 'damaged', statSync(replacementPath).mtime.toISOString().replace(/[-:.]/g, ''))
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  return folder
}

export function writeNote(dataDir: string, replacementPath: string, note: string): void {
  writeFileSync(join(folderFor(dataDir, replacementPath), NOTE_NAME), `${note}\n`)
}

/** The note keeps its time, which is that of the recovery. */
export function addToNote({ folder, atMs, note }: SetAside, sentence: string): void {
  if (note.includes(sentence)) return
  writeFileSync(join(folder, NOTE_NAME), `${note} ${sentence}\n`)
  utimesSync(join(folder, NOTE_NAME), new Date(), new Date(atMs))
}

/** The replacement comes in last: beside the old log, it would be damaged too. */
export function swapIndex(dataDir: string, replacementPath: string): void {
  const [from, to] = [indexPath(dataDir), indexPath(folderFor(dataDir, replacementPath))]
  try {
    for (const ending of FILE_ENDINGS) if (existsSync(from + ending)) renameSync(from + ending, to + ending)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    const message = `${from} is damaged, and could not be set aside (${code}). Stop every Tidemark, then try again.`
    throw new Error(message, { cause: error })
  }
  renameSync(replacementPath, from)
}
