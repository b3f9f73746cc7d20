import { appendFileSync } from 'node:fs'
import { type LogEntry, toLogEntries } from '@tidemark/advisor/log'
import { readJsonLines } from '@tidemark/config/advisor/files'
import { notesPath } from '@tidemark/config/advisor/paths'
import { makeFolderFor, PRIVATE_FILE } from '../state/files.ts'
import type { SessionRef } from './session.ts'

export function readLog({ dataDir, session }: SessionRef): LogEntry[] {
  return toLogEntries(readJsonLines(notesPath(dataDir, session.sessionId)))
}

export function addToLog({ dataDir, session }: SessionRef, entry: LogEntry): void {
  const path = notesPath(dataDir, session.sessionId)
  makeFolderFor(path)
  appendFileSync(path, `${JSON.stringify(entry)}\n`, { mode: PRIVATE_FILE })
}
