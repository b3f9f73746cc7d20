/** What `tidemark set` changed, for undoing it. It holds the changed values and nothing else of any file. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { advisorFolder } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { Original } from '@tidemark/hook/install/changes'

/** The values are JSON as it stands in the file, or null for a key that is not there. */
export type KeyChange = { key: string[]; before: string | null; after: string | null }

export type FileRecord = { file: string; keys: KeyChange[]; original?: Original; madeFolder?: string }

const historyPath = (dataDir: string): string => join(advisorFolder(dataDir), 'settings-history.json')

/** One list for each run of the command, oldest first. */
export function readHistory(dataDir: string): FileRecord[][] {
  const history = readJsonFile(historyPath(dataDir))
  return Array.isArray(history) ? history : []
}

export function saveHistory(dataDir: string, history: FileRecord[][]): void {
  writePrivateFile(historyPath(dataDir), JSON.stringify(history))
}
