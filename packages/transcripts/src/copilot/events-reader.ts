/** The part of the reader that reads a session's events. The hook takes only this, since the rest needs SQLite and YAML. */
import { readJsonl, readJsonlAt } from '../jsonl/read.ts'
import { fromRule } from '../limits.ts'
import type { LiveReader } from '../reader.ts'
import { splitSections } from '../summary-sections.ts'
import { findRule } from './limits.ts'
import { copilotFormat } from './records.ts'

export const eventsReader: LiveReader = {
  version: 4,
  commands: { compact: '/compact', clear: '/new', takesFocus: true },
  read: (path, cursor, budgetBytes) => readJsonl(copilotFormat, path, cursor, budgetBytes),
  readAt: (path, locator) => readJsonlAt(copilotFormat, path, locator),
  ...fromRule(findRule),
  splitSummary: splitSections,
}
