import { readJsonFile } from '../json-file.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import { limitsByDefault } from '../limits.ts'
import type { Reader } from '../reader.ts'
import { splitSnapshot } from '../summary-sections.ts'
import { no, partly, YES } from '../supplies.ts'
import { readDocument, readDocumentAt } from './document.ts'
import { defaultFolders, isDocument, matchesName, outsideNamesOf } from './files.ts'
import { geminiFormat, isHeader } from './records.ts'

const WINDOW_TOKENS = 1_048_576

export const gemini: Reader = {
  agent: 'gemini',
  name: 'Gemini CLI',
  version: 2,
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
  findLimits: (evidence) =>
    limitsByDefault(
      evidence,
      evidence.model?.includes('gemini') && evidence.peakContextTokens <= WINDOW_TOKENS
        ? WINDOW_TOKENS
        : null,
      {
        thresholdOf: (windowTokens) => windowTokens / 2,
        basis: "Gemini CLI's default: half of the window. Your settings may differ.",
      },
    ),
  splitSummary: splitSnapshot,
  recordsReattachments: () => true,
}
