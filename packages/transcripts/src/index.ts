import { devNull } from 'node:os'
import { claudeCode } from './claude-code/reader.ts'
import { codex } from './codex/reader.ts'
import { copilot } from './copilot/reader.ts'
import { gemini } from './gemini/reader.ts'
import { opencode } from './opencode/reader.ts'
import { pi } from './pi/reader.ts'
import { qwen } from './qwen/reader.ts'
import type { LimitEvidence, Reader, Supply } from './reader.ts'

export { hashKey } from './hash-key.ts'
export { isWithinLimits } from './jsonl/line-limits.ts'
export { namePullRequest, nameRemote } from './remote.ts'
export type * from './reader.ts'
export { listSupplies } from './supplies.ts'
export { isAllUnknown } from './tally.ts'

export const READERS: readonly Reader[] = [claudeCode, codex, opencode, pi, gemini, copilot, qwen]

export function readerFor(agent: string): Reader {
  const reader = READERS.find((candidate) => candidate.agent === agent)
  if (!reader) throw new Error(`This version of Tidemark has no reader for the agent "${agent}".`)
  return reader
}

/** Why an agent's files may lack something. Null if they are expected to have it. */
export function explainGap(agent: string, supply: Supply): string | null {
  const support = readerFor(agent).supplies[supply]
  return support.level === 'yes' ? null : support.note
}

/** What a lane shows by itself, wherever its file and its settings are. */
export type PastEvidence = Omit<LimitEvidence, 'transcriptPath' | 'cwd'>

/** For figures of the past, which today's settings must not change. Null if the transcript does not show it. */
export function findPastWindow(agent: string, evidence: PastEvidence): number | null {
  const noSettings = { home: devNull, platform: process.platform, variables: {} }
  const lane = { ...evidence, transcriptPath: '', cwd: null }
  const reader = readerFor(agent)
  const { windowTokens } = reader.findLimits(lane, noSettings)
  return reader.settlePastWindow?.(lane, windowTokens) ?? windowTokens
}
