/** Writes the file that `--out` names, but over the user's own text only when they agree. */
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dataDirOf } from '@tidemark/config/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { SharedFlags } from './setup.ts'
import { confirm } from './terminal/confirm.ts'
import { tell } from './terminal/output.ts'

const NOT_A_FOLDER = 'a part of its path is a file'
const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EACCES: 'permission denied',
}

/** Exists for each text that Tidemark has written to a file, which may therefore be written over. */
function receiptPath(dataDir: string, content: string | Buffer): string {
  return join(dataDir, 'files-written', createHash('sha256').update(content).digest('hex'))
}

function holdsUsersText(path: string, dataDir: string): boolean {
  const stats = existsSync(path) && statSync(path)
  return stats && stats.isFile() && stats.size > 0 && !existsSync(receiptPath(dataDir, readFileSync(path)))
}

export async function writeOutFile(
  path: string,
  content: string,
  flags: SharedFlags & { yes?: true },
  isPrivate: boolean,
): Promise<void> {
  const dataDir = dataDirOf(flags)
  if (!flags.yes && holdsUsersText(path, dataDir)) {
    tell(`${path} has been edited, or Tidemark did not write it.`)
    if (!(await confirm('Overwrite it?'))) {
      process.exitCode = 1
      return tell('Nothing was written.')
    }
  }
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { mode: isPrivate ? 0o600 : 0o666 })
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    throw new Error(`Could not write ${path}: ${CAUSES[code] ?? code}.`, { cause: error })
  }
  writePrivateFile(receiptPath(dataDir, content), '')
  tell(`Wrote ${path}.`)
}
