import { join } from 'node:path'
import { asObject, type JsonObject } from '../json.ts'
import { readJsonl, readJsonlAt, sniffJsonl } from '../jsonl/read.ts'
import { limitsByDefault } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { LimitEvidence, Limits, Reader } from '../reader.ts'
import { splitSnapshot } from '../summary-sections.ts'
import { partly, YES } from '../supplies.ts'
import { isAtLeast } from '../versions.ts'
import { qwenFormat } from './records.ts'

const RESERVE_TOKENS = 33_000
/** The first version that is known to have today's threshold. */
const RECENT_VERSION = '0.24'

function isOwnRecord({ uuid, message, systemPayload }: JsonObject): boolean {
  return typeof uuid === 'string' && (Array.isArray(asObject(message).parts) || systemPayload !== undefined)
}

function findLimits(evidence: LimitEvidence): Limits {
  const isRecent = isAtLeast(evidence.clientVersion, RECENT_VERSION)
  return limitsByDefault(evidence, evidence.recordedWindowTokens, {
    thresholdOf: (windowTokens) =>
      isRecent && windowTokens > RESERVE_TOKENS
        ? Math.min(windowTokens * 0.85, windowTokens - RESERVE_TOKENS)
        : windowTokens * 0.7,
    basis: "Qwen Code's default for this window and client version.",
  })
}

export const qwen: Reader = {
  agent: 'qwen',
  name: 'Qwen Code',
  version: 2,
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
  defaultFolders(environment) {
    const root =
      folderFromVariable(environment, 'QWEN_RUNTIME_DIR') ?? folderFromVariable(environment, 'QWEN_HOME')
    return [join(root ?? join(environment.home, '.qwen'), 'projects')]
  },
  matchesName: (path) => /\.jsonl$/i.test(path),
  recognises: (path) => sniffJsonl(path, isOwnRecord),
  read: (path, cursor, budgetBytes) => readJsonl(qwenFormat, path, cursor, budgetBytes),
  readAt: (path, locator) => readJsonlAt(qwenFormat, path, locator),
  findLimits,
  splitSummary: splitSnapshot,
  recordsReattachments: () => true,
}
