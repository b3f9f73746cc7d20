import { join } from 'node:path'
import { isObject } from '../json.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import { fromRule } from '../limits.ts'
import type { Reader, SummarySection } from '../reader.ts'
import { splitSections, wrapperSection } from '../summary-sections.ts'
import { partly, YES } from '../supplies.ts'
import { words } from '../text.ts'
import { findRule, rootOf } from './limits.ts'
import { outsideNamesOf } from './names.ts'
import { codexFormat } from './records.ts'
import { isRolloutName, ROLLOUT_FOLDERS } from './root-thread.ts'

const OWN_TYPES = words('session_meta response_item event_msg turn_context compacted')

function splitSummary(summary: string): SummarySection[] {
  const [opening = ''] = /^Another language model .*/.exec(summary) ?? []
  return [...wrapperSection('Opening', opening), ...splitSections(summary.slice(opening.length))]
}

export const codex: Reader = {
  agent: 'codex',
  name: 'Codex',
  version: 6,
  retention: null,
  supplies: {
    usage: YES,
    rounds: YES,
    trigger: partly('Codex does not record the trigger. It is inferred from what else the turn holds.'),
    summary: partly('A summary that OpenAI writes for Codex is encrypted, so it cannot be read.'),
    summarisingCall: partly('Older Codex clients do not record the call when OpenAI writes the summary.'),
    kept: YES,
    window: YES,
    subagents: YES,
  },
  commands: { compact: '/compact', clear: '/new', takesFocus: false },
  defaultFolders: (environment) => ROLLOUT_FOLDERS.map((name) => join(rootOf(environment), name)),
  matchesName: isRolloutName,
  outsideNamesOf,
  recognises: (path) =>
    sniffJsonl(
      path,
      ({ type, payload }) => typeof type === 'string' && OWN_TYPES.has(type) && isObject(payload),
    ),
  read: (path, cursor, budgetBytes) => readJsonl(codexFormat, path, cursor, budgetBytes),
  readAt: (path, locator) => readJsonlAt(codexFormat, path, locator),
  ...fromRule(findRule),
  splitSummary,
  recordsReattachments: () => true,
}
