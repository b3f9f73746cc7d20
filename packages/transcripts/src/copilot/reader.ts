import { join } from 'node:path'
import { isObject } from '../json.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import { fromRule } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { Reader } from '../reader.ts'
import { splitSections } from '../summary-sections.ts'
import { no, partly, YES } from '../supplies.ts'
import { words } from '../text.ts'
import { findRule } from './limits.ts'
import { outsideNamesOf } from './names.ts'
import { copilotFormat } from './records.ts'
import { readSessionStore } from './session-store.ts'

const OWN_TYPES = words('session.start user.message assistant.message tool.execution_start')

const isStore = (path: string): boolean => /[\\/]session-store\.db$/i.test(path)

export const copilot: Reader = {
  agent: 'copilot',
  name: 'Copilot CLI',
  version: 2,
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
  commands: { compact: '/compact', clear: '/new', takesFocus: true },
  defaultFolders(environment) {
    const root = folderFromVariable(environment, 'COPILOT_HOME') ?? join(environment.home, '.copilot')
    return [join(root, 'session-state'), join(root, 'session-store.db')]
  },
  matchesName: (path) => /[\\/]events\.jsonl$/i.test(path) || isStore(path),
  companionsOf: (path) => (isStore(path) ? [`${path}-wal`] : []),
  outsideNamesOf,
  recognises: (path) =>
    isStore(path) ||
    sniffJsonl(path, ({ type, data }) => typeof type === 'string' && OWN_TYPES.has(type) && isObject(data)),
  read: (path, cursor, budgetBytes) =>
    isStore(path) ? readSessionStore(path, cursor) : readJsonl(copilotFormat, path, cursor, budgetBytes),
  readAt: (path, locator) => (isStore(path) ? [] : readJsonlAt(copilotFormat, path, locator)),
  ...fromRule(findRule),
  splitSummary: splitSections,
  recordsReattachments: () => false,
}
