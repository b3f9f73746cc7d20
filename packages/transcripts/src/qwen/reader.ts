import { join } from 'node:path'
import { asObject, type JsonObject } from '../json.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import { fromRule } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { Reader } from '../reader.ts'
import { splitSnapshot } from '../summary-sections.ts'
import { partly, YES } from '../supplies.ts'
import { findRule, rootOf } from './limits.ts'
import { qwenFormat } from './records.ts'

function isOwnRecord({ uuid, message, systemPayload }: JsonObject): boolean {
  return typeof uuid === 'string' && (Array.isArray(asObject(message).parts) || systemPayload !== undefined)
}

export const qwen: Reader = {
  agent: 'qwen',
  name: 'Qwen Code',
  version: 4,
  retention: null,
  supplies: {
    usage: YES,
    rounds: YES,
    trigger: partly('Older Qwen Code clients do not record what set a compaction off.'),
    summary: YES,
    summarisingCall: YES,
    kept: YES,
    window: YES,
    subagents: partly(
      "A Qwen Code subagent's usage counts only where telemetry records it, and may not be tied to its lane.",
    ),
  },
  commands: { compact: '/compress', clear: '/clear', takesFocus: true },
  messageEvents: ['turn-end'],
  defaultFolders: (environment) => [
    join(folderFromVariable(environment, 'QWEN_RUNTIME_DIR') ?? rootOf(environment), 'projects'),
  ],
  matchesName: (path) => /\.jsonl$/i.test(path),
  recognises: (path) => sniffJsonl(path, isOwnRecord),
  read: (path, cursor, budgetBytes) => readJsonl(qwenFormat, path, cursor, budgetBytes),
  readAt: (path, locator) => readJsonlAt(qwenFormat, path, locator),
  ...fromRule(findRule),
  splitSummary: splitSnapshot,
  recordsReattachments: () => true,
}
