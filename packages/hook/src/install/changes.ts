/** Changes to the user's files: worked out first, then shown, then made. */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { replaceFile } from '@tidemark/config/write-file'
import { structuredPatch } from 'diff'
import { type Dialect, type EmptyContainers, JsonFile } from './json-edit.ts'

/** What `uninstall` needs to know of how a file was. `blankText` is null for a file that did not exist. */
export type Original = { emptyContainers: EmptyContainers; blankText?: string | null }

/** A null text is a file that does not exist. `gist` is shown in place of the lines, for a whole program of Tidemark's. */
export type Change = {
  path: string
  before: string | null
  after: string | null
  original?: Original
  gist?: string
}

const NEW_FILE = '{}\n'
const NEW_FILE_MODE = 0o600

function readText(path: string): string | null {
  if (!lstatSync(path, { throwIfNoEntry: false })) return null
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path))
}

function explaining<Result>(path: string, use: () => Result): Result {
  try {
    return use()
  } catch (error) {
    throw new Error(`Cannot use ${path}: ${(error as Error).message}.`, { cause: error })
  }
}

/** `isBlank` for a file that is missing or holds nothing. */
function openJson(
  path: string,
  original?: Original,
  dialect?: Dialect,
): { before: string | null; isBlank: boolean; file: JsonFile } {
  const before = readText(path)
  const isBlank = (before ?? '').trim() === ''
  return {
    before,
    isBlank,
    file: new JsonFile(isBlank ? NEW_FILE : (before ?? ''), original?.emptyContainers, dialect),
  }
}

export function readJson<Result>(path: string, read: (file: JsonFile) => Result, dialect?: Dialect): Result {
  return explaining(path, () => read(openJson(path, undefined, dialect).file))
}

export function changeJson(
  path: string,
  original: Original | undefined,
  edit: (file: JsonFile) => void,
  dialect?: Dialect,
): Change {
  return explaining(path, () => {
    const { before, isBlank, file } = openJson(path, original, dialect)
    edit(file)
    const blankText = isBlank ? before : original?.blankText
    const after = file.text === NEW_FILE && blankText !== undefined ? blankText : file.text
    if (before !== null && after !== before) accessSync(path, constants.W_OK)
    return { path, before, after, original: { emptyContainers: file.emptyContainers, blankText } }
  })
}

export function changeText(path: string, rewrite: (before: string | null) => string | null): Change {
  const before = explaining(path, () => readText(path))
  return { path, before, after: rewrite(before) }
}

export function describeChange({ path, before, after, gist }: Change): string {
  if (after === null) return `Remove ${path}`
  const heading = `${before === null ? 'Create' : 'Change'} ${path}`
  if (gist) return `${heading}\n  ${gist}`
  const { hunks } = structuredPatch('', '', before ?? '', after, '', '', { context: 1 })
  const lines = hunks.flatMap((hunk, index) => [...(index > 0 ? [' …'] : []), ...hunk.lines])
  const shown = lines.filter((line) => !line.startsWith('\\')).map((line) => `  ${line.trimEnd()}`)
  return [heading, ...shown].join('\n')
}

/** Returns the first folder that had to be made. A link stays a link, and the file keeps its mode. */
export function makeChange({ path, before, after }: Change): string | undefined {
  return explaining(path, () => {
    if (readText(path) !== before) throw new Error('it changed just now. Run the command again')
    if (after === null) {
      rmSync(path)
      return undefined
    }
    const madeFolder = mkdirSync(dirname(path), { recursive: true })
    replaceFile(path, after, before === null ? { mode: NEW_FILE_MODE } : {})
    return madeFolder
  })
}

/** Removes the folders above a file that are empty, of those at or under `madeFolders`. */
export function removeEmptyFolders(path: string, madeFolders: string[]): void {
  const folder = dirname(path)
  const isMade = madeFolders.some((made) => folder.startsWith(made))
  if (!isMade || !existsSync(folder) || readdirSync(folder).length > 0) return
  rmdirSync(folder)
  removeEmptyFolders(folder, madeFolders)
}
