import { join } from 'node:path'
import { asObject, type JsonObject } from '../json.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import { fromRule } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { Reader } from '../reader.ts'
import { splitSections } from '../summary-sections.ts'
import { no, partly, YES } from '../supplies.ts'
import { findRule, rootOf } from './limits.ts'
import { piFormat } from './records.ts'

function isOwnRecord({ type, recordType, id, cwd, message }: JsonObject): boolean {
  const isHeader = type === 'session' && typeof id === 'string' && typeof cwd === 'string'
  return isHeader || ((type ?? recordType) === 'message' && 'cacheRead' in asObject(asObject(message).usage))
}

export const pi: Reader = {
  agent: 'pi',
  name: 'pi',
  version: 2,
  retention: null,
  supplies: {
    usage: YES,
    rounds: YES,
    trigger: no('pi does not record what set a compaction off.'),
    summary: YES,
    summarisingCall: partly('Older pi clients do not record the summarising call.'),
    kept: YES,
    window: no('pi does not record the window.'),
    subagents: no('pi has no subagents of its own.'),
  },
  commands: { compact: '/compact', clear: '/new', takesFocus: true },
  messageEvents: ['prompt', 'turn-end'],
  defaultFolders: (environment) => [
    folderFromVariable(environment, 'PI_CODING_AGENT_SESSION_DIR') ?? join(rootOf(environment), 'sessions'),
  ],
  matchesName: (path) => /\.jsonl$/i.test(path),
  recognises: (path) => sniffJsonl(path, isOwnRecord),
  read: (path, cursor, budgetBytes) => readJsonl(piFormat, path, cursor, budgetBytes),
  readAt: (path, locator) => readJsonlAt(piFormat, path, locator),
  ...fromRule(findRule),
  splitSummary: splitSections,
  recordsReattachments: () => true,
}
