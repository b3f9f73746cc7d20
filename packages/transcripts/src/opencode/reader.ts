import { fromRule } from '../limits.ts'
import type { Reader } from '../reader.ts'
import { isSqlite, withDatabase } from '../sqlite.ts'
import { splitSections } from '../summary-sections.ts'
import { no, partly, YES } from '../supplies.ts'
import { readDatabase, readDatabaseAt } from './database.ts'
import { DATABASE, defaultFolders } from './folders.ts'
import { findRule } from './limits.ts'
import { hasOwnTables } from './queries.ts'
import { companionsOfSession, isSessionFile, readStorage, readStorageAt } from './storage.ts'

const SESSION_FILE = /[\\/]session[\\/][^\\/]+[\\/]ses_\w+\.json$/
const BULKY_FOLDER =
  /[\\/]opencode[\\/](?:bin|log|snapshot|tool-output|worktree|storage[\\/](?:message|part))$/

const isStorage = (path: string): boolean => /\.json$/i.test(path)

export const opencode: Reader = {
  agent: 'opencode',
  name: 'OpenCode',
  version: 2,
  retention: null,
  supplies: {
    usage: partly('OpenCode does not record the small call that writes a title.'),
    rounds: YES,
    trigger: YES,
    summary: YES,
    summarisingCall: partly('The first OpenCode 2 clients do not record the summarising call.'),
    kept: partly('OpenCode 2 keeps recent messages as one text, and does not record which they were.'),
    window: no('OpenCode does not record the window.'),
    subagents: YES,
  },
  commands: { compact: '/compact', clear: '/new', takesFocus: false },
  messageEvents: ['prompt', 'turn-end'],
  defaultFolders,
  skipsFolder: (path) => BULKY_FOLDER.test(path),
  matchesName: (path) => DATABASE.test(path) || SESSION_FILE.test(path),
  companionsOf(path) {
    if (SESSION_FILE.test(path)) return companionsOfSession(path)
    return /\.(?:db|sqlite3?)$/i.test(path) ? [`${path}-wal`] : []
  },
  transcriptOf: (path) => (path.endsWith('-wal') ? path.slice(0, -'-wal'.length) : null),
  recognises: (path) => (isSqlite(path) ? withDatabase(path, hasOwnTables) : isSessionFile(path)),
  read: (path, cursor, budgetBytes) =>
    isStorage(path) ? readStorage(path) : readDatabase(path, cursor, budgetBytes),
  readAt: (path, locator) => (isStorage(path) ? readStorageAt(path, locator) : readDatabaseAt(path, locator)),
  ...fromRule(findRule),
  splitSummary: splitSections,
  recordsReattachments: () => true,
}
