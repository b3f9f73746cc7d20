import { join } from 'node:path'
import { isObject } from '../json.ts'
import { sniffJsonl } from '../jsonl/read.ts'
import type { Reader } from '../reader.ts'
import { no, partly, YES } from '../supplies.ts'
import { words } from '../text.ts'
import { eventsReader } from './events-reader.ts'
import { outsideNamesOf } from './names.ts'
import { rootOf, sessionsFolderOf } from './paths.ts'
import { readSessionStore } from './session-store.ts'

const OWN_TYPES = words('session.start user.message assistant.message tool.execution_start')

const isStore = (path: string): boolean => /[\\/]session-store\.db$/i.test(path)

export const copilot: Reader = {
  ...eventsReader,
  agent: 'copilot',
  name: 'Copilot CLI',
  retention: null,
  supplies: {
    usage: partly(
      'Older Copilot CLI clients record only the output of each request, and the input as one total on exit.',
    ),
    rounds: YES,
    trigger: partly('Copilot CLI does not record the trigger of every compaction.'),
    summary: YES,
    summarisingCall: YES,
    kept: no('Copilot CLI records how many messages a compaction removes, but not which.'),
    window: partly('Older Copilot CLI clients do not record the window.'),
    subagents: YES,
  },
  defaultFolders: (environment) => [
    sessionsFolderOf(environment),
    join(rootOf(environment), 'session-store.db'),
  ],
  matchesName: (path) => /[\\/]events\.jsonl$/i.test(path) || isStore(path),
  companionsOf: (path) => (isStore(path) ? [`${path}-wal`] : []),
  outsideNamesOf,
  recognises: (path) =>
    isStore(path) ||
    sniffJsonl(path, ({ type, data }) => typeof type === 'string' && OWN_TYPES.has(type) && isObject(data)),
  read: (path, cursor, budgetBytes) =>
    isStore(path) ? readSessionStore(path, cursor) : eventsReader.read(path, cursor, budgetBytes),
  readAt: (path, locator) => (isStore(path) ? [] : eventsReader.readAt(path, locator)),
  recordsReattachments: () => false,
}
