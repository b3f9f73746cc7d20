import { readJsonFile } from '../json-file.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import { fromRule } from '../limits.ts'
import type { Reader } from '../reader.ts'
import { splitSnapshot } from '../summary-sections.ts'
import { no, partly, YES } from '../supplies.ts'
import { readDocument, readDocumentAt } from './document.ts'
import { defaultFolders, isDocument, matchesName, outsideNamesOf } from './files.ts'
import { findRule } from './limits.ts'
import { geminiFormat, isHeader } from './records.ts'

export const gemini: Reader = {
  agent: 'gemini',
  name: 'Gemini CLI',
  version: 3,
  retention:
    'Gemini CLI deletes sessions after 30 days, unless its settings say otherwise. What Tidemark has indexed by then stays.',
  supplies: {
    usage: YES,
    rounds: partly('Older Gemini CLI clients, which write .json files, leave no record of a compaction.'),
    trigger: no('Gemini CLI does not record what set a compaction off.'),
    summary: YES,
    summarisingCall: no('Gemini CLI does not record the calls that write and check a summary.'),
    kept: YES,
    window: partly('Gemini CLI does not record the window. That of the Gemini models is assumed.'),
    subagents: YES,
  },
  commands: { compact: '/compress', clear: '/clear', takesFocus: false },
  defaultFolders,
  matchesName,
  outsideNamesOf,
  recognises: (path) =>
    isDocument(path)
      ? isHeader(readJsonFile(path) ?? {})
      : sniffJsonl(path, (record) => isHeader(record) || record.type === 'gemini'),
  read: (path, cursor, budgetBytes) =>
    isDocument(path) ? readDocument(path) : readJsonl(geminiFormat, path, cursor, budgetBytes),
  readAt: (path, locator) =>
    isDocument(path) ? readDocumentAt(path, locator) : readJsonlAt(geminiFormat, path, locator),
  ...fromRule(findRule),
  splitSummary: splitSnapshot,
  recordsReattachments: () => true,
}
