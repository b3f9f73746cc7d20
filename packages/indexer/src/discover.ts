/** Finding the files under the sources. */
import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { FolderRow } from '@tidemark/store/sightings'
import { hashKey, READERS, type Reader } from '@tidemark/transcripts'
import type { Source } from './options.ts'

export type FoundFile = {
  path: string
  source: Source
  /** Differs whenever the file, or any reader, may have changed. */
  stamp: string
  changedAtMs: number
  modifiedAtMs: number
  bytes: number
  /** Set for a path that could not be looked at. */
  error: string | null
}

/** `depth` is 0 for a source itself. */
export type FoundFolder = {
  path: string
  source: Source
  identity: string
  modifiedAtMs: number
  depth: number
}

/** A folder that is made anew can get its predecessor's inode, but not its birth time. */
export function identityOf({ dev, ino, birthtimeMs }: Stats): string {
  return `${dev} ${ino} ${birthtimeMs}`
}

const READER_VERSIONS = READERS.map(({ version }) => version).join()
const SKIPPED_FOLDERS = new Set(['node_modules', '.git'])

const ERROR_EXPLANATIONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EIO: 'the disk reported an error',
  ENOENT: 'it no longer exists',
  SQLITE_NOTADB: 'it is not a database',
  SQLITE_CORRUPT: 'the database is damaged',
}

/** A locked file must be tried again, since its stamp does not change when the lock ends. */
export function isLockError(error: unknown): boolean {
  return /^(?:SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/.test(String((error as NodeJS.ErrnoException).code))
}

export function explainError(error: unknown): string {
  if (isLockError(error)) return 'Another program has locked it. Tidemark will try again.'
  const { code = '', message } = error as NodeJS.ErrnoException
  return `Could not be read: ${ERROR_EXPLANATIONS[code] ?? message}.`
}

function readersOf({ agent }: Source): readonly Reader[] {
  return agent === null ? READERS : READERS.filter((reader) => reader.agent === agent)
}

export function mayHoldTranscript(path: string, source: Source): boolean {
  return path === source.path || readersOf(source).some((reader) => reader.matchesName(path))
}

/** The transcript that this file belongs to, such as the database of a `-wal` file. */
export function transcriptOf(path: string, source: Source): string {
  return readersOf(source).flatMap((reader) => reader.transcriptOf?.(path) ?? [])[0] ?? path
}

export function isSkippedFolder(path: string, source: Source): boolean {
  return SKIPPED_FOLDERS.has(basename(path)) || readersOf(source).some((reader) => reader.skipsFolder?.(path))
}

function inspectCompanions(path: string, source: Source): Stats[] {
  try {
    const paths = readersOf(source).flatMap((reader) => reader.companionsOf?.(path) ?? [])
    return paths.flatMap((companion) => statSync(companion, { throwIfNoEntry: false }) ?? [])
  } catch {
    // Reading the transcript will meet the same error, and report it.
    return []
  }
}

/** Renaming a session changes its file's stamp. The names are hashed, since stamps are stored unmasked. */
function stampNames(path: string, source: Source): string {
  const names = readersOf(source).flatMap((reader) => reader.outsideNamesOf?.(path) ?? [])
  return names.length === 0 ? '' : ` ${hashKey(JSON.stringify(names))}`
}

function toFound(path: string, source: Source, stats: Stats): FoundFile {
  const { size, mtimeMs, ctimeMs, ino } = stats
  const companions = inspectCompanions(path, source)
  const states = companions.map((companion) => ` ${companion.size} ${companion.mtimeMs}`).join('')
  const modifiedAtMs = Math.max(mtimeMs, ...companions.map((companion) => companion.mtimeMs))
  const changedAtMs = Math.floor(Math.max(ctimeMs, ...companions.map((companion) => companion.ctimeMs)))
  const stamp = `${size} ${mtimeMs} ${ctimeMs} ${ino}${states}${stampNames(path, source)} ${READER_VERSIONS}`
  return { path, source, stamp, changedAtMs, modifiedAtMs, bytes: size, error: null }
}

function toFailure(path: string, source: Source, error: unknown): FoundFile {
  const explanation = explainError(error)
  return { path, source, stamp: explanation, changedAtMs: 0, modifiedAtMs: 0, bytes: 0, error: explanation }
}

/** True for a dead link, a link loop or a missing file, and false where permission is denied. */
function isAbsence(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR', 'ELOOP'].includes(String((error as NodeJS.ErrnoException).code))
}

export function hasGone(path: string): boolean {
  try {
    statSync(path)
    return false
  } catch (error) {
    return isAbsence(error)
  }
}

export function findFile(path: string, source: Source): FoundFile | null {
  try {
    const stats = statSync(path)
    return stats.isFile() ? toFound(realpathSync(path), source, stats) : null
  } catch (error) {
    return isAbsence(error) ? null : toFailure(path, source, error)
  }
}

type Discovery = { files: FoundFile[]; folders: FolderRow[]; walked: FoundFolder[] }

/** Follows links, and finds each file once however many paths lead to it. */
export function discover(sources: Source[]): Discovery {
  const walked: FoundFolder[] = []
  const found = new Map<string, FoundFile>()
  const folders = sources.map((source) => {
    const seenFolders = new Set<string>()
    const visit = (given: string, mayBeLink: boolean, depth: number): FolderRow['state'] => {
      try {
        const path = mayBeLink ? realpathSync(given) : given
        const stats = statSync(path)
        if (stats.isFile() && mayHoldTranscript(given, source) && !found.has(path))
          found.set(path, toFound(path, source, stats))
        if (!stats.isDirectory() || seenFolders.has(path)) return 'read'
        seenFolders.add(path)
        walked.push({ path, source, identity: identityOf(stats), modifiedAtMs: stats.mtimeMs, depth })
        for (const entry of readdirSync(path, { withFileTypes: true })) {
          const child = join(path, entry.name)
          const isWanted = entry.isFile() ? mayHoldTranscript(child, source) : !isSkippedFolder(child, source)
          if (isWanted) visit(child, entry.isSymbolicLink(), depth + 1)
        }
        return 'read'
      } catch (error) {
        if (isAbsence(error)) return 'missing'
        found.set(given, toFailure(given, source, error))
        return 'unreadable'
      }
    }
    return { ...source, state: visit(source.path, true, 0) }
  })
  return { files: [...found.values()], folders, walked }
}
