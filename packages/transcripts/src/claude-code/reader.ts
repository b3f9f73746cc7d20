import { asObject, type JsonObject } from '../json.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import type { Reader } from '../reader.ts'
import { partly, YES } from '../supplies.ts'
import { isAtLeast } from '../versions.ts'
import { defaultFolders, matchesName } from './files.ts'
import { findLimits, settlePastWindow } from './limits.ts'
import { claudeFormat } from './records.ts'
import { splitSummary } from './summary.ts'
import { compactionToday, listCompactionSettings } from './today.ts'

function isOwnRecord(record: JsonObject): boolean {
  const { content, usage } = asObject(record.message)
  const isMessage =
    (record.type === 'user' || record.type === 'assistant') && (content ?? usage) !== undefined
  return isMessage || record.subtype === 'compact_boundary' || 'leafUuid' in record || 'attachment' in record
}

export const claudeCode: Reader = {
  agent: 'claude-code',
  name: 'Claude Code',
  version: 5,
  retention:
    'Claude Code deletes transcripts after 30 days, unless cleanupPeriodDays in its settings.json says otherwise. What Tidemark has indexed by then stays.',
  supplies: {
    usage: YES,
    rounds: YES,
    trigger: partly('The oldest clients write no record of what set a compaction off.'),
    summary: YES,
    summarisingCall: partly(
      'Many clients do not record the summarising call. It is estimated where the summary is in the transcript.',
    ),
    kept: partly('Only recent clients record which messages stay.'),
    window: partly('The window is inferred from the model, the settings and the contexts reached.'),
    subagents: YES,
  },
  commands: { compact: '/compact', clear: '/clear', takesFocus: true },
  defaultFolders,
  matchesName,
  recognises: (path) => sniffJsonl(path, isOwnRecord),
  read: (path, cursor, budgetBytes) => readJsonl(claudeFormat, path, cursor, budgetBytes),
  readAt: (path, locator) => readJsonlAt(claudeFormat, path, locator),
  findLimits,
  settlePastWindow,
  listCompactionSettings,
  compactionToday,
  splitSummary,
  recordsReattachments: (clientVersion) => isAtLeast(clientVersion, '2.1.91'),
}
